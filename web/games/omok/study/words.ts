import type common from "../../../locales/en/omok.json";
import type own from "../../../locales/en/omok-study.json";
import { translator } from "../../../shell/i18n/translate.ts";

export const t = translator<typeof common & typeof own>();
