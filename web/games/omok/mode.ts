// The kinds of Omok game. A Record's level names its kind: "computer:3 17 renju", "puzzle:5".

import type { Deal } from "../../shell/definition.ts";
import type { OpenGame } from "../../shell/play/open-game.ts";
import { currentRoom, roomOf } from "./online/room.ts";
import * as preferences from "./preferences.ts";
import type { Omok } from "./protocol.ts";
import { t } from "./words.ts";

const KINDS = ["person", "computer", "puzzle", "analysis", "online"] as const;

/** `rank` is the computer's strength, or the moves in which a puzzle is won. */
export type Mode = { kind: (typeof KINDS)[number]; rank: number };

/** The name in a Record's players of the seat that the engine plays. */
const COMPUTER = "computer";

function parseLevel(level: string) {
  const [mode = "", size, rule] = level.split(" ");
  const [kind, rank] = mode.split(":");
  return {
    kind: KINDS.find((known) => known === kind) ?? "person",
    rank: Number(rank) || 1,
    size,
    rule: preferences.RULES.find((known) => known === rule) ?? "freestyle",
  };
}

export const modeOf = (game: OpenGame<Omok>): Mode => parseLevel(game.level.value);

/** A setup starts with its size and rule set. */
export const levelOf = (mode: string, setup: string): string =>
  [mode, ...setup.split(" ").slice(0, 2)].join(" ");

export function levelName(level: string): string {
  const { kind, rank, size, rule } = parseLevel(level);
  const parts = [
    kind !== "person" && t(`omok.mode.${kind}`, { rank }),
    size && t("omok.level", { size }),
    rule !== "freestyle" && t(`omok.rule.${rule}`),
  ];
  return parts.filter(Boolean).join(" · ") || t("omok.board");
}

export function preferredSetup(): string {
  const { size, rule, opensWithSwap2 } = preferences;
  return `${size.value} ${rule.value}${opensWithSwap2.value ? " swap2" : ""}`;
}

export function preferredDeal(): Deal {
  const { opponent, strength, seat } = preferences;
  const setup = preferredSetup();
  if (opponent.value === "person") return { setup, level: levelOf("person", setup) };
  const isFirst = seat.value === "random" ? Math.random() < 0.5 : seat.value === "first";
  return {
    setup,
    level: levelOf(`computer:${strength.value}`, setup),
    players: isFirst ? ["", COMPUTER] : [COMPUTER, ""],
  };
}

export function isComputersTurn(game: OpenGame<Omok>): boolean {
  const { status, summary } = game.frame.value;
  const { cursor, players } = game.record.value;
  const { kind } = modeOf(game);
  if (status !== "playing") return false;
  return kind === "puzzle"
    ? cursor % 2 === 1
    : kind === "computer" && players[summary.seat] === COMPUTER;
}

function winningSeat(game: OpenGame<Omok>): number | undefined {
  const { result, black_seat } = game.frame.value.summary;
  if (result === "open") return game.record.value.ending?.winner ?? undefined;
  return result === "draw"
    ? undefined
    : result === "black"
      ? (black_seat ?? 0)
      : 1 - (black_seat ?? 0);
}

/** The engine's result, with a resignation or a loss on time counted in. */
export function resultOf(game: OpenGame<Omok>): "open" | "black" | "white" | "draw" {
  const { status, summary } = game.frame.value;
  if (status === "playing") return "open";
  const seat = winningSeat(game);
  return seat === undefined ? "draw" : seat === (summary.black_seat ?? 0) ? "black" : "white";
}

/** Whether the computer or an online opponent has beaten the player. */
export function hasLost(game: OpenGame<Omok>): boolean {
  const seat = winningSeat(game);
  if (seat === undefined) return false;
  const { id, players } = game.record.value;
  const room = currentRoom.value;
  const round = room?.games.value.get(roomOf(id)?.game ?? 0);
  if (room && round) return room.you !== null && round.standing.winner !== room.you;
  return modeOf(game).kind === "computer" && players[seat] === COMPUTER;
}

/** Whether a gesture on the board must wait for someone else's move. */
export const isOthersTurn = (game: OpenGame<Omok>): boolean =>
  isComputersTurn(game) || currentRoom.value?.isYourTurn === false;
