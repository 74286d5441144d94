import type hints from "../../../locales/en/fifteen-hints.json";
import type own from "../../../locales/en/fifteen-lessons.json";
import { translator } from "../../../shell/i18n/translate.ts";

export const t = translator<typeof hints & typeof own>();
