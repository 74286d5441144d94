import type english from "../../../locales/en/omok-lessons.json";
import { translator } from "../../../shell/i18n/translate.ts";

export const t = translator<typeof english>();
