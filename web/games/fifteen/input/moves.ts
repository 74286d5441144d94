import type { Pos } from "../../../board/geometry.ts";
import type { GameController } from "../../../shell/play/game-controller.ts";
import type { Fifteen } from "../protocol.ts";

/** The way a tile goes. A move is such a letter, and a count if it pushes several tiles. */
export type Direction = "U" | "D" | "L" | "R";

export const STEPS: Record<Direction, Pos> = {
  U: { col: 0, row: -1 },
  D: { col: 0, row: 1 },
  L: { col: -1, row: 0 },
  R: { col: 1, row: 0 },
};

export const OPPOSITE: Record<Direction, Direction> = { U: "D", D: "U", L: "R", R: "L" };

export const directionOf = (move: string) => move[0] as Direction;
export const countOf = (move: string): number => Number(move.slice(1) || 1);

/**
 * Plays a move if the engine offers it now, which may be later than what is drawn. An open hint
 * moves on with the player, so that it can be followed by hand.
 */
export function slide(controller: GameController<Fifteen>, move: string | null | undefined): void {
  const { coach, game } = controller;
  if (!move || !game.frame.peek().cells.some((cell) => cell.move === move)) return;
  const step = coach.state.peek()?.step;
  if (!controller.play(move) || step === undefined) return;
  void coach.ask().then(() => {
    if (step === "why" && coach.state.peek()?.step === "where") coach.advance();
  });
}
