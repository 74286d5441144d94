import { choicePreference } from "../storage/preferences.ts";

export const THEMES = ["auto", "dark", "light"] as const;

/** early/main.ts reads the same key before the first paint. */
export const themePreference = choicePreference("theme", THEMES, "auto");

export function followTheme(): void {
  themePreference.subscribe((theme) => {
    document.documentElement.dataset.theme = theme;
  });
}
