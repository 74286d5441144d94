import { choicePreference } from "./storage/preferences.ts";

export const THEMES = ["auto", "dark", "light"] as const;

/** public/theme.js reads the same key before the first paint. */
export const themePreference = choicePreference("theme", THEMES, "auto");

export function followTheme(): void {
  themePreference.subscribe((theme) => {
    document.documentElement.dataset.theme = theme;
  });
}

/** Whether the main pointer is a finger, for words about the controls. */
export const isTouchScreen = (): boolean => matchMedia("(pointer: coarse)").matches;

export const prefersReducedMotion = (): boolean =>
  matchMedia("(prefers-reduced-motion: reduce)").matches;
