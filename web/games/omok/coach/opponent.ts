// The other side of a game against the computer, and of a puzzle.

import { randomSeed } from "../../../engine/engine.ts";
import { sleep } from "../../../engine/sleep.ts";
import type { GameController } from "../../../shell/play/game-controller.ts";
import { say } from "../../../shell/ui/messages.ts";
import { playAloud } from "../input/placing.ts";
import { modeOf } from "../mode.ts";
import type { Omok } from "../protocol.ts";
import { isComputersTurn } from "../seats.ts";
import { t } from "../words.ts";
import { awaitNetwork } from "./network.ts";
import { useThought } from "./thinking.ts";

/** An answer in the same instant as the player's own stone would go unseen. */
const LEAST_THOUGHT = 350;

const FIRST_LEVEL_WITH_NETWORK = 9;

async function takeTime<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  const [result] = await Promise.all([work, sleep(LEAST_THOUGHT)]);
  signal.throwIfAborted();
  return result;
}

async function playComputer(controller: GameController<Omok>, signal: AbortSignal): Promise<void> {
  const { engine, game } = controller;
  const params = { ...game.position, level: modeOf(game).rank, seed: randomSeed() };
  if (params.level >= FIRST_LEVEL_WITH_NETWORK) await awaitNetwork(engine);
  const { move } = await takeTime(engine.ask("omok.move", params, signal), signal);
  playAloud(controller, move);
}

async function defendPuzzle(controller: GameController<Omok>, signal: AbortSignal): Promise<void> {
  const { position } = controller.game;
  const asking = controller.engine.ask("omok.puzzle_reply", position, signal);
  const { kind, reply, moves_left } = await takeTime(asking, signal);
  if (kind === "wins" && reply !== null) {
    playAloud(controller, reply);
    const total = (position.moves.length + 1) / 2 + (moves_left ?? 0);
    if (total > modeOf(controller.game).rank) say(() => t("omok.puzzle.slower"));
    return;
  }
  controller.undo();
  const values = { point: position.moves.at(-1), reply: reply ?? "none" };
  say(() => t("omok.puzzle.fails", values));
}

/** Answers whenever it is the computer's turn on the live board. */
export function useOpponent(controller: GameController<Omok>): void {
  const { game } = controller;
  const answer = modeOf(game).kind === "puzzle" ? defendPuzzle : playComputer;
  useThought(controller, controller.canPlay && isComputersTurn(game), answer);
}
