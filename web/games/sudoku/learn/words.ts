import type english from "../../../locales/en/sudoku-lessons.json";
import { translator } from "../../../shell/i18n/translate.ts";
import type { Lesson } from "../names.ts";
import type { Skill } from "../skills.ts";

export const t = translator<typeof english>();

/** What a lesson can be about. */
export type Topic = Skill | Lesson;
