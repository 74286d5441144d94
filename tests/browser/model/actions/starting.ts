// The ways to another game on the same page.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../../support/paths.ts";
import { recordLink } from "../../support/test.ts";
import { type Episode, RULES } from "../episode.ts";
import type { Game } from "../model.ts";
import { readScreen } from "../observations.ts";
import { pick, randomFrom } from "../random.ts";
import type { Position } from "../rules/rules.ts";
import { BUTTON, KEY, PART } from "../screen.ts";
import { followFragment, idle, isThere, press, pressKeys, readUntil } from "../tab.ts";
import type { Action } from "./action.ts";

/** Mondays and a Tuesday, whose challenges are the easiest. */
const DAYS = ["2026-03-02", "2026-03-03", "2026-03-09"];

/** So few that the same links come again. */
const LINKED_BOARDS = [1, 2, 3, 4];

export function show({ tab }: Episode, game: Game): void {
  Object.assign(tab, { game, line: game.line });
}

/** Takes the untouched board on the screen for a new game. */
export async function noteDeal(episode: Episode, replaced?: Game): Promise<void> {
  const { page, rules, model } = episode;
  await idle(page);
  const screen = await readUntil(
    () => readScreen(page),
    ({ labels, isBusy, canUndo, canRedo }) => labels.length > 0 && !isBusy && !canUndo && !canRedo,
  );
  if (screen.canUndo || screen.canRedo) throw new Error(`${RULES.resumed}: no new game was dealt`);
  episode.dealtKinds.add(screen.kind);
  show(episode, model.deal(rules.readSetup(screen.labels), replaced));
  episode.note(episode.tab.line.setup);
}

function dailyOf({ rules }: Episode, day: string): Position {
  const file = join(root, "web/dailies", rules.id, `${day.slice(0, 4)}.json`);
  const { setup, moves = [] } = JSON.parse(readFileSync(file, "utf8"))[day.slice(5)];
  return { setup, moves };
}

/** A small board, played to its end. Each call with the same number gives the same. */
export function wonGame({ rules, model, seed }: Episode, number: number): Position {
  const random = randomFrom(seed * 100 + number);
  const setup = rules.smallBoard(random);
  const position = { setup, moves: model.openingOf(setup) };
  while (rules.status(position) === "playing")
    position.moves.push(rules.goodMove(position, random) ?? "");
  return position;
}

async function openLink(episode: Episode, fragment: string, position: Position): Promise<void> {
  episode.note(`${position.setup} [${position.moves.join(" ")}]`);
  await followFragment(episode.page, fragment);
  show(episode, episode.model.openLink(fragment, position));
}

function openRecord(episode: Episode, { setup, moves }: Position): Promise<void> {
  const game = episode.rules.id;
  const times = moves.map((_, index) => index * 1000);
  const link = recordLink(game, { version: 1, game, setup, moves, times });
  return openLink(episode, link.split("#")[1], { setup, moves });
}

const linkedGame = (episode: Episode) => wonGame(episode, pick(episode.random, LINKED_BOARDS));

/** Which of several attempts at one day a link opens is left to the page. */
const plainDays = ({ model, tab }: Episode) =>
  DAYS.filter((day) => {
    const [first, second] = model.games.filter((game) => game.day === day);
    return second === undefined && !first?.isDeleted && tab.game.day !== day;
  });

export const STARTING: Action[] = [
  {
    name: "new game",
    weight: 16,
    isPossible: ({ rules, tab }) => !rules.hasOpponent?.(tab.line.setup),
    async run(episode) {
      const sizeOnScreen = () => episode.rules.cells({ ...episode.tab.line, moves: [] }).length;
      const before = sizeOnScreen();
      await pressKeys(episode.page, [KEY.newGame]);
      await noteDeal(episode, episode.tab.game);
      if (sizeOnScreen() === before) return;
      const text = `after a board of ${before} cells it dealt one of ${sizeOnScreen()}`;
      episode.addFinding(`${RULES.resumed} (New game)`, text);
    },
  },
  {
    name: "restart",
    weight: 12,
    isPossible: ({ model, tab: { line } }) => line.cursor > model.openingOf(line.setup).length,
    async run(episode) {
      const { page, tab } = episode;
      // The result of a solved day offers no restart, and may cover the tools.
      if (tab.game.day && (await isThere(page, PART.result)))
        await press(page, BUTTON.close, PART.result);
      await press(page, BUTTON.restart);
      show(episode, episode.model.restart(episode.tab));
    },
  },
  {
    name: "link to a board",
    weight: 12,
    run(episode) {
      const { setup } = linkedGame(episode);
      const moves = episode.model.openingOf(setup);
      return openLink(episode, episode.rules.fragmentFor(setup), { setup, moves });
    },
  },
  {
    name: "link to a friend's unfinished game",
    weight: 4,
    run(episode) {
      const { setup, moves } = linkedGame(episode);
      return openRecord(episode, { setup, moves: moves.slice(0, -1) });
    },
  },
  {
    name: "link to a friend's win",
    weight: 3,
    run: (episode) => openRecord(episode, linkedGame(episode)),
  },
  {
    name: "daily",
    weight: 4,
    isPossible: (episode) => plainDays(episode).length > 0,
    async run(episode) {
      const day = pick(episode.random, plainDays(episode));
      episode.note(day);
      await followFragment(episode.page, `daily=${day}`);
      show(episode, episode.model.openDaily(day, dailyOf(episode, day)));
    },
  },
];
