import { switchPreference } from "../storage/preferences.ts";

export const showsClock = switchPreference("clock", true);
