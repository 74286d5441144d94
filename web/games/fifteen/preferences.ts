import { choicePreference, preference, switchPreference } from "../../shell/storage/preferences.ts";

export const COLORS = ["plain", "fringe", "rows"] as const;
export const METHODS = ["teach", "shortest"] as const;

/** "numbers", "letters", or the id of a picture. */
export const face = preference("fifteen.face", "numbers", (stored) => typeof stored === "string");
export const numbersPictures = switchPreference("fifteen.numbersPictures", true);
export const colors = choicePreference("fifteen.colors", COLORS, "plain");
export const method = choicePreference("fifteen.method", METHODS, "teach");
export const invertsArrows = switchPreference("fifteen.invertsArrows", false);
export const followsHover = switchPreference("fifteen.followsHover", false);
export const animates = switchPreference("fifteen.animates", true);
