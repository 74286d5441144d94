/** Each under its own name, so that a reader can find theirs whatever the page is in. */
export const LANGUAGES = { en: "English", ko: "한국어", ru: "Русский" } as const;
export type Language = keyof typeof LANGUAGES;

export const LANGUAGE_CODES = Object.keys(LANGUAGES) as Language[];
