// What is done within one game.

import { checkFullAlert, expectBoard } from "../checks.ts";
import { type Episode, RULES } from "../episode.ts";
import { continues, isStale, positionOf } from "../model.ts";
import { exportBackup, readScreen } from "../observations.ts";
import type { Position } from "../rules/rules.ts";
import { BUTTON, KEY, PART, WORDS } from "../screen.ts";
import { goTo, idle, isDrawn, isThere, press, pressKeys, readUntil, waitFor } from "../tab.ts";
import type { Action } from "./action.ts";

const isUnfinished = ({ model, tab }: Episode) => model.isUnfinished(tab);
const isDealt = ({ rules, tab }: Episode) => !rules.isUndealt?.(tab.line.setup);
const canMove = (episode: Episode) =>
  isUnfinished(episode) && !episode.rules.hasOpponent?.(episode.tab.line.setup);

/** A stale tab either goes on in a copy and says so, or else holds all of the other tab's moves. */
async function noteAnyFork(episode: Episode, next: Position): Promise<void> {
  const { page, tab, model } = episode;
  if (!isStale(tab)) return;
  await idle(page);
  const mustFork = !continues(next, tab.game.line);
  const saysSo = ({ alert }: { alert: string }) => WORDS.copyMade.test(alert);
  const screen = await readUntil(() => readScreen(page), saysSo, mustFork ? undefined : 0);
  if (saysSo(screen)) {
    episode.note("(a copy)");
    episode.reached.add("two lines");
    model.fork(tab);
    await press(page, BUTTON.dismissAlert);
  } else if (mustFork) {
    throw new Error(`${RULES.kept}: a stale tab went its own way without an alert`);
  }
}

/** The first opening lays the mines, which only an export tells. */
async function readMinefield({ page, model }: Episode, move: string): Promise<string> {
  await waitFor("the mines to be laid", async () =>
    (await readScreen(page)).labels.some((label) => !label.endsWith("covered")),
  );
  await idle(page);
  const { games } = await exportBackup(page);
  const isKnown = (setup: string) => model.games.some(({ line }) => line.setup === setup);
  const laid = games.find(({ record }) => record.moves[0] === move && !isKnown(record.setup));
  if (laid === undefined) throw new Error(`${RULES.kept}: the export lacks the game on the screen`);
  return laid.record.setup;
}

async function noteMove(episode: Episode, move: string, how?: { bySolve: boolean }) {
  const { model, tab, reached } = episode;
  const { setup, moves } = positionOf(tab.line);
  const laid = isDealt(episode) ? setup : await readMinefield(episode, move);
  const next = { setup: laid, moves: [...moves, move] };
  await noteAnyFork(episode, next);
  const count = model.results.length;
  model.move(tab, next, how);
  for (const { isAssisted } of model.results.slice(count)) {
    const event = isAssisted ? "an assisted result" : "an unassisted result";
    episode.note(`(${event})`);
    reached.add(event);
  }
  if (episode.full === "both") await checkFullAlert(episode);
}

async function play(episode: Episode, move: string): Promise<void> {
  const { cell, keys } = episode.rules.keysFor(move, episode.tab.line.setup);
  await pressKeys(episode.page, keys, cell);
  await noteMove(episode, move);
}

const goodMove = ({ rules, tab, random }: Episode) => rules.goodMove(positionOf(tab.line), random);

/** The moves that a board comes with are not the player's to undo. */
const canUndo = ({ model, tab: { line, game } }: Episode) =>
  line.cursor >
  (game.isApart || game.day || game.hasHeadStart ? model.openingOf(line.setup).length : 0);

/** The rules do not say whether the same help again is a change. Other games' help stands at 0. */
const mayRepeatHelp = ({ tab: { line, game } }: Episode) =>
  line.helpedAt?.includes(line.cursor) || (line.cursor === 0 && game.isPlayed);

async function step(episode: Episode, by: 1 | -1): Promise<void> {
  const { page, tab, model } = episode;
  const cursor = tab.line.cursor + by;
  await pressKeys(page, [by < 0 ? KEY.undo : KEY.redo]);
  if (cursor < 0 || cursor > tab.line.moves.length) return;
  await noteAnyFork(episode, tab.line);
  model.seek(tab, cursor);
}

export const PLAYING: Action[] = [
  {
    name: "move",
    weight: 150,
    isPossible: canMove,
    async run(episode) {
      const { rules, tab, random } = episode;
      const move =
        (random() < 0.7 && goodMove(episode)) || rules.anyMove(positionOf(tab.line), random);
      episode.note(move);
      await play(episode, move);
    },
  },
  {
    name: "play to the end",
    weight: 8,
    // A whole Sudoku takes a fifth of an episode.
    isPossible: (episode) =>
      canMove(episode) &&
      goodMove(episode) &&
      (!episode.rules.isLong?.(positionOf(episode.tab.line)) ||
        !episode.reached.has("an unassisted result") ||
        episode.random() < 0.15),
    async run(episode) {
      for (;;) {
        const move = goodMove(episode) ?? "";
        episode.note(move);
        await play(episode, move);
        if (!isUnfinished(episode)) return;
        await expectBoard(episode, "kept");
        episode.begin("play on");
      }
    },
  },
  {
    name: "undo",
    weight: 25,
    isPossible: (episode) =>
      isUnfinished(episode) && (canUndo(episode) || episode.tab.line.cursor === 0),
    run: (episode) => step(episode, -1),
  },
  {
    name: "undo past the end",
    weight: 70,
    isPossible: (episode) => !isUnfinished(episode) && canUndo(episode),
    run: (episode) => step(episode, -1),
  },
  {
    name: "redo",
    weight: 25,
    isPossible: ({ tab: { line }, random }) => line.cursor < line.moves.length || random() < 0.1,
    run: (episode) => step(episode, 1),
  },
  {
    name: "hint",
    weight: 7,
    isPossible: (episode) => isUnfinished(episode) && isDealt(episode) && !mayRepeatHelp(episode),
    async run(episode) {
      const { page, tab, model } = episode;
      await press(page, BUTTON.hint);
      await press(page, BUTTON.closeHint);
      await noteAnyFork(episode, tab.line);
      model.help(tab);
    },
  },
  {
    name: "Solve",
    weight: 4,
    isInGame: ({ rules }) => rules.solvingMove,
    // With a wrong entry on the board, Solve would point it out instead.
    isPossible({ rules, tab, model }) {
      const solution = rules.solvingMove?.(tab.line.setup).slice("fill=".length) ?? "";
      const isRight = rules
        .cells(positionOf(tab.line))
        .every((digit, at) => [".", solution[at]].includes(digit));
      return model.isUnfinished(tab) && isRight && !isStale(tab);
    },
    async run(episode) {
      const { page, tab, model, rules } = episode;
      await press(page, BUTTON.solve);
      await isDrawn(page, `${PART.sheet}, ${PART.result}`);
      if (await isThere(page, PART.sheet)) await press(page, BUTTON.solve);
      model.help(tab);
      await noteMove(episode, rules.solvingMove?.(tab.line.setup) ?? "", { bySolve: true });
    },
  },
  {
    name: "replay",
    weight: 4,
    isPossible: (episode) =>
      canMove(episode) && episode.tab.line.cursor > 0 && !mayRepeatHelp(episode),
    async run(episode) {
      const { page, tab, model } = episode;
      await goTo(page, "replay");
      await press(page, BUTTON.closeReplay);
      // The replay of a game that has ended comes with its review.
      if (!tab.line.hasEnded) return;
      episode.note("(reviewed)");
      await noteAnyFork(episode, tab.line);
      model.help(tab);
    },
  },
];
