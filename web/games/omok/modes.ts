// The kinds of Omok game. A Record's level names its kind: "computer:3 17 renju", "puzzle:5".

import type { Deal } from "../../shell/definition.ts";
import type { Table } from "../../shell/table.ts";
import * as preferences from "./preferences.ts";
import type { Omok, Summary } from "./protocol.ts";
import { t } from "./words.ts";

const KINDS = ["person", "computer", "puzzle", "analysis"] as const;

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

export const modeOf = (table: Table<Omok>): Mode => parseLevel(table.record.value.level);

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

export function preferredDeal(): Deal {
  const { size, rule, opensWithSwap2, opponent, strength, seat } = preferences;
  const setup = `${size.value} ${rule.value}${opensWithSwap2.value ? " swap2" : ""}`;
  if (opponent.value === "person") return { setup, level: levelOf("person", setup) };
  const isFirst = seat.value === "random" ? Math.random() < 0.5 : seat.value === "first";
  return {
    setup,
    level: levelOf(`computer:${strength.value}`, setup),
    players: isFirst ? ["", COMPUTER] : [COMPUTER, ""],
  };
}

export function isComputersTurn(table: Table<Omok>): boolean {
  const { status, summary } = table.frame.value;
  const { cursor, players } = table.record.value;
  const { kind } = modeOf(table);
  if (status !== "playing") return false;
  return kind === "puzzle"
    ? cursor % 2 === 1
    : kind === "computer" && players[summary.seat] === COMPUTER;
}

export function winningSeat({ result, black_seat }: Summary): number | undefined {
  if (black_seat === null || result === "open" || result === "draw") return undefined;
  return result === "black" ? black_seat : 1 - black_seat;
}

export function hasComputerWon(table: Table<Omok>): boolean {
  const seat = winningSeat(table.frame.value.summary);
  const { players } = table.record.value;
  return seat !== undefined && modeOf(table).kind === "computer" && players[seat] === COMPUTER;
}
