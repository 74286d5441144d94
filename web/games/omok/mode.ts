import type { Mode } from "../../engine/protocol.ts";
import { choiceIn, countIn } from "../../shell/play/mode.ts";
import type { OpenGame } from "../../shell/play/open-game.ts";
import { OPENINGS, RULES, SEATS } from "./preferences.ts";
import type { Omok, Rule } from "./protocol.ts";
import { t } from "./words.ts";

const KINDS = ["person", "computer", "puzzle", "analysis", "online"] as const;

export type OmokMode = {
  kind: (typeof KINDS)[number];
  /** The computer's strength, or the moves in which a puzzle is won. */
  rank: number;
  size: number;
  rule: Rule;
  opening: (typeof OPENINGS)[number];
  /** The player's, where there is an opponent. */
  seat: (typeof SEATS)[number];
  known?: boolean;
};

export const readMode = ({
  kind,
  rank,
  size,
  rule,
  swap2,
  opening,
  seat,
  known,
}: Mode): OmokMode => ({
  kind: choiceIn(kind, KINDS) ?? "person",
  rank: countIn(rank) || 1,
  size: countIn(size) ?? 17,
  rule: choiceIn(rule, RULES) ?? "freestyle",
  opening: choiceIn(opening, OPENINGS) ?? (swap2 === true ? "swap2" : "free"),
  seat: choiceIn(seat, SEATS) ?? "first",
  known: known === true,
});

export const modeOf = (game: OpenGame<Omok>): OmokMode => readMode(game.mode.value);

/** The analysis board, or a position that is tried again from a replay. */
export const isStudy = (game: OpenGame<Omok>): boolean =>
  modeOf(game).kind === "analysis" || game.origin.value.kind === "lesson";

export function modeOnBoard(game: OpenGame<Omok>): Mode {
  const { size, rule } = game.frame.peek().summary;
  const opening = choiceIn(game.record.peek().setup.split(" ")[2], OPENINGS);
  // Results and links from before there were others have a field for Swap2 alone.
  const swap2 = opening === "swap2";
  return { size, rule, swap2, ...(opening && !swap2 && { opening }) };
}

export function modeName(mode: Mode): string {
  const { kind, rank, size, rule, opening, known } = readMode(mode);
  const isTournaments = opening === "taraguchi10" || opening === "soosorv8";
  const hasSize = kind !== "puzzle" && mode.size !== undefined;
  const parts = [
    kind !== "person" && t(`omok.mode.${kind}`, { rank }),
    hasSize && t("omok.level", { size }),
    hasSize && rule !== (isTournaments ? "renju" : "freestyle") && t(`omok.rule.${rule}`),
    isTournaments && t(`omok.opening.${opening}`),
    known && kind !== "analysis" && t("omok.known"),
  ];
  return parts.filter(Boolean).join(" · ") || t("omok.board");
}
