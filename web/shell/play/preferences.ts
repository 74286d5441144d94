import { choicePreference, switchPreference } from "../storage/preferences.ts";

export const showsClock = switchPreference("clock", true);

export const BOARD_SIZES = ["small", "medium", "large"] as const;

/** On a desktop. The large board is all that fits. */
export const boardSize = choicePreference("boardSize", BOARD_SIZES, "large");
