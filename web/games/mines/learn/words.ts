import type hints from "../../../locales/en/mines-hints.json";
import type own from "../../../locales/en/mines-lessons.json";
import { translator } from "../../../shell/i18n/translate.ts";

export const t = translator<typeof hints & typeof own>();
