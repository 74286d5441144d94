import { choicePreference, switchPreference } from "../../shell/storage/preferences.ts";
import type { Rule } from "./protocol.ts";

export const OPPONENTS = ["person", "computer"] as const;
export const STRENGTHS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10] as const;
export const SEATS = ["first", "second", "random"] as const;
export const OPENINGS = ["free", "swap2", "taraguchi10", "soosorv8"] as const;
export const SIZES = [15, 17, 19] as const;
export const LINE_COUNTS = [1, 2, 3, 4, 5] as const;
export const RULES: readonly Rule[] = ["freestyle", "standard", "renju", "korean", "caro"];

export const opponent = choicePreference("omok.opponent", OPPONENTS, "person");
export const strength = choicePreference("omok.strength", STRENGTHS, 2);
export const seat = choicePreference("omok.seat", SEATS, "first");
export const size = choicePreference("omok.size", SIZES, 17);
export const rule = choicePreference("omok.rule", RULES, "freestyle");
// Release 1 had only a switch for Swap2.
const firstOpening = switchPreference("omok.swap2", false).value ? "swap2" : "free";
export const opening = choicePreference("omok.opening", OPENINGS, firstOpening);

export const showsNumbers = switchPreference("omok.numbers", false);
export const showsCoordinates = switchPreference("omok.coordinates", true);
export const warnsOfThreats = switchPreference("omok.threats", false);
export const linesShown = choicePreference("omok.lines", LINE_COUNTS, 3);
export const chimesOnTurn = switchPreference("omok.chime", true);
