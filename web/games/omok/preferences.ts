import { choicePreference, switchPreference } from "../../shell/storage/preferences.ts";
import type { Rule } from "./protocol.ts";

export const OPPONENTS = ["person", "computer"] as const;
export const STRENGTHS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10] as const;
export const SEATS = ["first", "second", "random"] as const;
export const SIZES = [15, 17, 19] as const;
export const RULES: readonly Rule[] = ["freestyle", "standard", "renju", "korean", "caro"];

export const opponent = choicePreference("omok.opponent", OPPONENTS, "person");
export const strength = choicePreference("omok.strength", STRENGTHS, 2);
export const seat = choicePreference("omok.seat", SEATS, "first");
export const size = choicePreference("omok.size", SIZES, 17);
export const rule = choicePreference("omok.rule", RULES, "freestyle");
export const opensWithSwap2 = switchPreference("omok.swap2", false);

export const showsNumbers = switchPreference("omok.numbers", false);
export const showsCoordinates = switchPreference("omok.coordinates", true);
export const warnsOfThreats = switchPreference("omok.threats", false);
export const chimesOnTurn = switchPreference("omok.chime", true);
