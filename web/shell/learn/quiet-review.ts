// Each finished game is reviewed in a worker of its own, and what it shows is kept for practice.

import type { Engine } from "../../engine/engine.ts";
import type { GameRecord } from "../../engine/protocol.ts";
import { type GameTypes, OpenGame } from "../play/open-game.ts";
import { type GameRules, prepareFor } from "../play/rules.ts";
import type { Result } from "../storage/entry.ts";
import { listResults, loadGame } from "../storage/library.ts";
import { type Course, type Mistake, skillsOf } from "./course.ts";
import { addReview, loadFacts, type Review } from "./facts.ts";

/** A game that was left before its review was through gets it later, while it is among so many. */
const RECENT_GAMES = 5;
/** Of one skill in one game. More would tell nothing new. */
const MOST_OF_A_SKILL = 3;

/** A pause is long from so many milliseconds, and so many times the game's median. */
const PAUSE = { least: 15_000, factor: 4, most: 3 };

export type Reviewer<G extends GameTypes> = {
  rules: GameRules<G>;
  course: Course<G>;
  engine: Engine<G>;
};

/** The moves that came after the longest pauses. */
function pausesIn({ times }: GameRecord): number[] {
  const gaps = times
    .map((time, move) => ({ move, length: time - (times[move - 1] ?? 0) }))
    .sort((a, b) => b.length - a.length);
  const median = gaps[Math.floor(gaps.length / 2)]?.length ?? 0;
  return gaps
    .filter(({ length }) => length >= Math.max(PAUSE.least, PAUSE.factor * median))
    .slice(0, PAUSE.most)
    .map(({ move }) => move);
}

async function mistakesIn<G extends GameTypes>(
  record: GameRecord,
  course: Course<G>,
  engine: Engine<G>,
): Promise<Mistake[]> {
  const { setup, moves, help } = record;
  const hints = help.filter(({ kind, move }) => kind === "hint" && move <= moves.length);
  const found = [...(await course.mistakes(record, engine)), ...hints];
  for (const move of course.skillAt ? pausesIn(record) : []) {
    const skill = await course.skillAt?.({ setup, moves: moves.slice(0, move) }, engine);
    found.push({ move, kind: "pause", skill: skill ?? null });
  }
  return found;
}

/** Not those of an opponent, nor those that came with a link. */
function isOwnMove<G extends GameTypes>(rules: GameRules<G>, game: OpenGame<G>, move: number) {
  const { start, help } = game.record.peek();
  if (move < start || help.some((taken) => taken.kind === "given" && move < taken.move))
    return false;
  game.seek(move);
  const { turn } = game.frame.peek().outcome;
  return turn === (rules.seatOf?.(game) ?? turn);
}

/** Of the saved game as it stands, with the moves that were undone. */
async function reviewOf<G extends GameTypes>(
  { id, at }: Result,
  { rules, course, engine }: Reviewer<G>,
): Promise<Review> {
  const saved = await loadGame(id);
  if (saved === undefined) return { id, at, setup: "", moves: [], findings: [] };
  await prepareFor(saved.record, rules, engine);
  const game = new OpenGame(engine, saved.record);
  try {
    const record = game.record.peek();
    const mistakes = await engine.inOwnWorker((own) => mistakesIn(record, course, own));
    const findings: Review["findings"] = [];
    for (const { move, kind, skill } of mistakes) {
      if (skill === null || !skillsOf(course).includes(skill)) continue;
      const isNews =
        !findings.some((each) => each.move === move) &&
        findings.filter((each) => each.skill === skill).length < MOST_OF_A_SKILL;
      if (isNews && isOwnMove(rules, game, move)) findings.push({ move, kind, skill });
    }
    const last = Math.max(0, ...findings.map(({ move }) => move));
    const setup = findings.length === 0 ? "" : record.setup;
    return { id, at, setup, moves: record.moves.slice(0, last), findings };
  } finally {
    game.close();
  }
}

let underWay: Promise<unknown> = Promise.resolve();

/** Gives all the Reviews, once the `count` latest games have theirs. One that fails is tried again next time. */
export function reviewRecentGames<G extends GameTypes>(
  reviewer: Reviewer<G>,
  count = RECENT_GAMES,
): Promise<Review[]> {
  const { id: game } = reviewer.course;
  const reviewed = underWay.then(async () => {
    const [results, { reviews }] = await Promise.all([listResults(game), loadFacts(game)]);
    for (const result of results.slice(0, count)) {
      if (reviews.some(({ id }) => id === result.id)) continue;
      const review = await reviewOf(result, reviewer).catch(() => undefined);
      if (review === undefined) continue;
      await addReview(game, review);
      reviews.push(review);
    }
    return reviews;
  });
  underWay = reviewed.catch(() => undefined);
  return reviewed;
}

const WEIGHTS: Record<string, number> = { pause: 1, hint: 2 };
const MISTAKE_WEIGHT = 3;

/** The skill that would have helped most. Of equals, the first in the course. */
export function lessonAfter({ findings }: Review, skills: string[]): string | undefined {
  const weightOf = (skill: string) =>
    findings
      .filter((finding) => finding.skill === skill)
      .reduce((sum, { kind }) => sum + (WEIGHTS[kind] ?? MISTAKE_WEIGHT), 0);
  const most = Math.max(...skills.map(weightOf));
  return most > 0 ? skills.find((skill) => weightOf(skill) === most) : undefined;
}
