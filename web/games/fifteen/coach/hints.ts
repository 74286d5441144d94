import type { Position } from "../../../engine/protocol.ts";
import type { Hint } from "../../../shell/play/coach.ts";
import type { GameController } from "../../../shell/play/game-controller.ts";
import type { Mark } from "../../../shell/play/replay-controller.ts";
import { nameOf } from "../board/faces.ts";
import { directionOf } from "../input/moves.ts";
import { method } from "../preferences.ts";
import type { Fifteen, Lesson, ShortestMove } from "../protocol.ts";
import { t } from "../words.ts";
import { overlayOf, wordsFor } from "./lesson.ts";

/** Milliseconds a move. The long solutions of large boards go faster. */
const paceOn = (controller: GameController<Fifteen>): number =>
  controller.game.frame.peek().cells.length > 36 ? 90 : 260;

function lessonHint(controller: GameController<Fifteen>, lesson: Lesson): Hint<Fifteen> {
  const { title, task, reason } = wordsFor(lesson, nameOf);
  return {
    skill: lesson.skill,
    title,
    where: () => `${title()} ${task()}`,
    why: reason,
    overlay: overlayOf(lesson),
    moves: lesson.moves,
    pace: paceOn(controller),
  };
}

function shortestHint({ game }: GameController<Fifteen>, found: ShortestMove): Hint<Fifteen> {
  const { moves, cell, remaining, proven } = found;
  const [move = ""] = moves;
  const tile = game.frame.peek().cells[cell]?.tile ?? 0;
  const values = () => ({ tile: nameOf(tile), direction: directionOf(move), remaining, proven });
  return {
    skill: found.skill,
    where: () => t("fifteen.shortest.move", values()),
    why: () => t("fifteen.shortest.reason", values()),
    overlay: { tiles: [tile], move },
    moves,
  };
}

export async function hint(
  controller: GameController<Fifteen>,
  signal: AbortSignal,
): Promise<Hint<Fifteen>> {
  const request = { ...controller.game.position, method: method.value };
  const found = await controller.engine.ask("fifteen.hint", request, signal);
  return found.kind === "lesson" ? lessonHint(controller, found) : shortestHint(controller, found);
}

/** Names each step of the taught solution, which runs from `start` to the end of `moves`. */
async function* lessons(
  controller: GameController<Fifteen>,
  { setup, moves }: Position,
  start: number,
  signal: AbortSignal,
): AsyncIterable<Mark<Fifteen>> {
  for (let cursor = start; cursor < moves.length; ) {
    const request = { setup, moves: moves.slice(0, cursor), method: "teach" as const };
    const lesson = await controller.engine.ask("fifteen.hint", request, signal);
    if (lesson.kind !== "lesson") return;
    const { tiles, targets, locked } = overlayOf(lesson);
    const { title, task } = wordsFor(lesson, nameOf);
    const span = lesson.moves.length;
    yield { cursor, span, tone: "step", title, text: task, overlay: { tiles, targets, locked } };
    cursor += span;
  }
}

/** Plays a solution from here in the replay viewer. The player's own board stays as it is. */
export async function watchSolution(controller: GameController<Fifteen>): Promise<void> {
  const { engine, game } = controller;
  const { setup, moves: played } = game.position;
  const wanted = { setup, moves: played, method: method.value };
  const { moves: solution, proven } = await engine.ask(
    "fifteen.solution",
    wanted,
    controller.whileHere,
  );
  controller.takeHelp("solution");

  const moves = [...played, ...solution];
  const pace = paceOn(controller);
  const times = moves.map((_, index) => (index + 1) * pace);
  const start = played.length;
  const replay = controller.watch({ setup, moves, times, mode: game.mode.peek() }, start);
  if (wanted.method === "teach") {
    void replay.review((signal) => lessons(controller, { setup, moves }, start, signal));
  } else {
    const text = () => t("fifteen.watch.length", { count: solution.length, proven });
    replay.annotate([{ cursor: start, span: solution.length + 1, tone: "step", text }]);
  }
  replay.run();
}
