// Every claim in the English words of a hint is read back, and checked on a board of the test's own.

import { expect, test, vi } from "vitest";
import type { Lesson } from "../../web/games/fifteen/protocol.ts";
import { LANGUAGE_CODES } from "../../web/shell/i18n/languages.ts";
import { loadWasm } from "../support/engines.ts";
import { after, sizeOf, solves, tilesOf } from "../support/fifteen.ts";

vi.stubGlobal("addEventListener", () => {});
vi.stubGlobal("document", { documentElement: {} });
const { languagePreference, loadCatalogs } = await import("../../web/shell/i18n/translate.ts");
const { crossingsOf, formOf, overlayOf, wordsFor } = await import(
  "../../web/games/fifteen/coach/lesson.ts"
);
const { adviceOn } = await import("../../web/games/fifteen/coach/review.ts");

const engine = await loadWasm("fifteen");

/** The hint before each single move of a taught solution. */
function hintsFrom(setup: string): { board: string; lesson: Lesson }[] {
  const hints = [];
  for (let board = setup; !solves(board, []); ) {
    const lesson = engine<Lesson>("fifteen.hint", { setup: board, moves: [], method: "teach" });
    hints.push({ board, lesson });
    board = after(board, lesson.moves[0]) ?? "";
  }
  return hints;
}

const SHAPES = [
  [2, 2, 12],
  [3, 2, 60],
  [2, 3, 60],
  [3, 3, 30],
  [4, 4, 10],
  [5, 3, 4],
  [3, 6, 4],
];
const hints = SHAPES.flatMap(([width, height, games]) =>
  Array.from(
    { length: games },
    (_, seed) => engine<{ setup: string }>("fifteen.scramble", { width, height, seed }).setup,
  ),
).flatMap(hintsFrom);

async function speak(language: (typeof LANGUAGE_CODES)[number]): Promise<void> {
  languagePreference.value = language;
  await loadCatalogs("fifteen-hints");
}

function textOf(lesson: Lesson): string {
  const { title, task, reason } = wordsFor(lesson, (tile) => `#${tile}`);
  return `${title()} ${task()} ${reason()}`;
}

/** The moves, played out. Time 0 is before the first, and -1 after the last. */
function playOut(board: string, moves: string[]) {
  const [width] = sizeOf(board);
  const boards = [board];
  for (const move of moves) boards.push(after(boards.at(-1) ?? "", move) ?? "");
  const cellOf = (tile: number, time: number) => tilesOf(boards.at(time) ?? "").indexOf(tile);
  const trailOf = (tile: number) =>
    boards.map((_, time) => cellOf(tile, time)).filter((cell, at, all) => cell !== all[at - 1]);
  const slid = moves.map((_, time) => tilesOf(boards[time])[cellOf(0, time + 1)]);
  return { board, moves, width, cellOf, trailOf, slid };
}
type Play = ReturnType<typeof playOut>;

const home = (tile: number) => tile - 1;
const endsAt = (play: Play, tile: number, cell: number) => play.cellOf(tile, -1) === cell;
const endsHome = (play: Play, ...tiles: number[]) =>
  tiles.every((tile) => endsAt(play, tile, home(tile)));
const waits = (play: Play, tile: number) => play.trailOf(tile).length === 1;

/** The gap leads a turn, so one slide of a clockwise turn is followed by the next of these. */
const goesRound = (moves: string[], way: string) =>
  (way === "clockwise" ? "RULDRULDRULD" : "RDLURDLURDLU").includes(moves.join(""));

/** The four cells at the end of a row, or at the left of the last two rows. */
function cornerOf({ width }: Play, a: number, b: number): number[] {
  const first = home(Math.min(a, b));
  return [first, first + 1, first + width, first + width + 1];
}

/** Tries every way to bring both home while they stay in the corner and the gap clear of what is finished. */
function canTurnIn(play: Play, a: number, b: number): boolean {
  const corner = cornerOf(play, a, b);
  const [first] = corner;
  const isRow = Math.abs(a - b) === 1;
  const isFree = (cell: number) =>
    cell >= first && (isRow || cell % play.width >= first % play.width);
  const seen = new Set<string>();
  const visit = (board?: string): boolean => {
    const cells = [a, b, 0].map((tile) => tilesOf(board ?? "").indexOf(tile));
    const [atA, atB, gap] = cells;
    if (!board || seen.has(String(cells))) return false;
    if (!corner.includes(atA) || !corner.includes(atB) || !isFree(gap)) return false;
    seen.add(String(cells));
    if (atA === home(a) && atB === home(b)) return true;
    return [..."UDLR"].some((move) => visit(after(board, move)));
  };
  return visit(play.board);
}

/** `tiles` are those that the sentence names, and `words` its other groups. */
type Claim = (play: Play, tiles: number[], words: string[]) => boolean;

const CLAIMS: [RegExp, Claim][] = [
  [/^Bring #\d+ home/, (play, [a]) => endsHome(play, a)],
  [/^Take #\d+ along the arrows/, (play, [a]) => !waits(play, a)],
  [/^Before each step, lead the gap/, (play) => play.moves.length > 1],
  [/^The gap is on the home of/, (play, [a]) => play.cellOf(0, 0) === home(a)],
  [
    /^Park #\d+ one cell left|^So #\d+ waits one cell short/,
    (play, [a]) => endsAt(play, a, home(a) - 1) && a % play.width === 0,
  ],
  [
    /^Park #\d+ one cell above|^So #\d+ waits above/,
    (play, [a]) => endsAt(play, a, home(a) - play.width),
  ],
  [
    /^Bring #\d+ under|^With #\d+ right below/,
    (play, [a, b]) => waits(play, b) && endsAt(play, a, play.cellOf(b, 0) + play.width),
  ],
  [
    /^Bring #\d+ to the right of|^With #\d+ right beside/,
    (play, [a, b]) => waits(play, b) && endsAt(play, a, play.cellOf(b, 0) + 1),
  ],
  [
    /^Turn #.* (?:home|into the (row|column))/,
    (play, tiles, [line]) =>
      endsHome(play, ...tiles) &&
      !tiles.some((tile) => waits(play, tile)) &&
      (!line || Math.abs(tiles[0] - tiles[1]) === (line === "row" ? 1 : play.width)),
  ],
  [
    /^Put #\d+ on the home of #\d+, with #\d+ (below it|to its right)/,
    (play, [a, b], [side]) =>
      play.cellOf(a, -3) === home(b) &&
      play.cellOf(b, -3) === home(b) + (side === "below it" ? play.width : 1) &&
      play.trailOf(a).length + play.trailOf(b).length > 4,
  ],
  [
    /are lined up(, with the gap ahead)?/,
    (play, [a, b], [ahead]) =>
      play.cellOf(a, 0) === home(b) &&
      play.trailOf(b).length === 2 &&
      (play.cellOf(0, 0) === home(a)) === Boolean(ahead),
  ],
  [
    /[Tt]urn both in (\w+)/,
    (play, [a], [way]) =>
      goesRound(play.moves.slice(-2), way) && (!a || play.cellOf(0, -3) === home(a)),
  ],
  [
    /is home already/,
    (play, [a, b]) => waits(play, a) && endsHome(play, a, b) && play.moves.length === 1,
  ],
  [/^Take #\d+ away from/, (play, [a, b]) => !cornerOf(play, a, b).includes(play.cellOf(a, -1))],
  [/are in the wrong order, and turning keeps it/, (play, [a, b]) => !canTurnIn(play, a, b)],
  [/^Take #\d+ out of the corner/, (play, [a]) => play.slid.at(-1) === a],
  [
    /^Turning them (\w+) takes (\d) moves/,
    (play, _, [way, count]) =>
      goesRound(play.moves, way) &&
      play.moves.length === Number(count) &&
      solves(play.board, play.moves),
  ],
  [
    /^(Slide|First slide) #\d+ (\w)/,
    (play, [a], [verb, way]) =>
      play.slid[0] === a &&
      play.moves[0] === way.toUpperCase() &&
      (play.moves.length === 1) === (verb === "Slide"),
  ],
  // What is true of any board.
  [/^(A row’s last two tiles|The last two rows are solved|Tiles in four cells)/, () => true],
];

test("every sentence of a lesson is true of its moves", async () => {
  await speak("en");
  const used = new Set<RegExp>();
  for (const { board, lesson } of hints) {
    const play = playOut(board, lesson.moves);
    const [_title, ...sentences] = textOf(lesson).split(". ");
    for (const sentence of sentences) {
      const tiles = (sentence.match(/(?<=#)\d+/g) ?? []).map(Number);
      const [pattern, holds] = CLAIMS.find(([each]) => each.test(sentence)) ?? [];
      const words = pattern?.exec(sentence)?.slice(1) ?? [];
      expect(holds?.(play, tiles, words), `${board} ${lesson.moves}: ${sentence}`).toBe(true);
      if (pattern) used.add(pattern);
    }
  }
  expect(used.size).toBe(CLAIMS.length);
});

test("the drawing has the very ways that the moves take, and no arrow lies on another", () => {
  for (const { board, lesson } of hints) {
    const play = playOut(board, lesson.moves);
    const { tiles = [], targets, paths = [], locked = [], move } = overlayOf(lesson);
    const trails = tiles.slice(0, paths.length).map(play.trailOf);
    const arrows = crossingsOf(paths);
    const places = arrows.map(({ from, to, lane }) => `${[from, to].sort()} ${lane}`);
    expect(
      {
        paths,
        targets,
        move,
        arrows: new Set(places).size,
        disturbed: locked.filter((cell) => play.trailOf(0).includes(cell)),
      },
      board,
    ).toEqual({
      paths: trails,
      targets: trails.map((trail) => trail.at(-1)),
      move: lesson.moves[0],
      arrows: play.slid.filter((tile) => tiles.slice(0, paths.length).includes(tile)).length,
      disturbed: [],
    });
  }
});

test.each(LANGUAGE_CODES)("in %s a lesson names just the tiles that it marks", async (language) => {
  await speak(language);
  expect(new Set(hints.map(({ lesson }) => formOf(lesson))).size).toBe(12);
  for (const { board, lesson } of hints) {
    const text = textOf(lesson);
    const marked = [...(overlayOf(lesson).tiles ?? []), playOut(board, lesson.moves).slid[0]];
    expect(text).not.toMatch(/undefined|fifteen\.|[{}]| {2}/);
    expect(new Set(text.match(/(?<=#)\d+/g)?.map(Number)), text).toEqual(new Set(marked));
  }
});

test("a push that went too far is told and drawn as the shorter push", async () => {
  await speak("en");
  const game = { setup: "1 2 3/4 0 6/7 5 8", moves: ["D", "U2", "L"] };
  const tooFar = { setup: "1 2 3/0 4 6/7 5 8", moves: ["L2", "R", "U", "L"] };
  const adviceFor = ({ setup, moves }: typeof game) => {
    let review: { done: boolean; findings: { move: number; better: string }[] };
    do review = engine("fifteen.review", { setup, moves });
    while (!review.done);
    return review.findings.map(({ move, better }) => [better, adviceOn(moves[move], better)]);
  };
  expect(adviceFor(game)).toEqual([["U", "You slid down here; up was shorter."]]);
  expect(adviceFor(tooFar)).toEqual([
    ["L", "You slid 2 tiles left here; stopping after 1 was shorter."],
  ]);
});
