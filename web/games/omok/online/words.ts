import type common from "../../../locales/en/omok.json";
import type own from "../../../locales/en/omok-online.json";
import type sheets from "../../../locales/en/omok-sheets.json";
import type shared from "../../../locales/en/online.json";
import { translator } from "../../../shell/i18n/translate.ts";

export const t = translator<typeof common & typeof own & typeof sheets & typeof shared>();
