import { choicePreference, switchPreference } from "../../shell/storage/preferences.ts";
import type { Rule } from "./protocol.ts";

export const SIZES = [15, 17, 19] as const;
export const RULES: readonly Rule[] = ["freestyle", "standard", "renju", "korean", "caro"];

export const size = choicePreference("omok.size", SIZES, 17);
export const rule = choicePreference("omok.rule", RULES, "freestyle");
export const showsNumbers = switchPreference("omok.numbers", false);
export const showsCoordinates = switchPreference("omok.coordinates", true);
