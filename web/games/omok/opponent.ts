// The other side of a game against the computer, and of a puzzle.

import { randomSeed } from "../../engine/engine.ts";
import { remark } from "../../shell/notices.ts";
import type { Session } from "../../shell/session.ts";
import { isComputersTurn, modeOf } from "./modes.ts";
import { playAloud } from "./placing.ts";
import type { Omok } from "./protocol.ts";
import { lastOf, slices, useThought } from "./thinking.ts";
import { t } from "./words.ts";

/** An answer in the same instant as the player's own stone would go unseen. */
const LEAST_THOUGHT = 350;

async function takeTime<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  const [result] = await Promise.all([work, new Promise((go) => setTimeout(go, LEAST_THOUGHT))]);
  signal.throwIfAborted();
  return result;
}

async function playComputer(session: Session<Omok>, signal: AbortSignal): Promise<void> {
  const { engine, table } = session;
  const params = { ...table.position, level: modeOf(table).rank, seed: randomSeed() };
  const { move } = await takeTime(lastOf(slices(engine, "omok.move", params, signal)), signal);
  playAloud(session, move);
}

async function defendPuzzle(session: Session<Omok>, signal: AbortSignal): Promise<void> {
  const { position } = session.table;
  const asking = session.engine.ask("omok.puzzle_reply", position, signal);
  const { verdict, reply, moves_left } = await takeTime(asking, signal);
  if (verdict === "wins" && reply !== null) {
    playAloud(session, reply);
    const total = (position.moves.length + 1) / 2 + (moves_left ?? 0);
    if (total > modeOf(session.table).rank) remark.value = () => t("omok.puzzle.slower");
    return;
  }
  session.undo();
  const values = { point: position.moves.at(-1), reply: reply ?? "none" };
  remark.value = () => t("omok.puzzle.fails", values);
}

/** Answers whenever it is the computer's turn on the live board. */
export function useOpponent(session: Session<Omok>): void {
  const { table } = session;
  const answer = modeOf(table).kind === "puzzle" ? defendPuzzle : playComputer;
  useThought(session, session.canPlay && isComputersTurn(table), answer);
}
