import type english from "../../locales/en/mines.json";
import type files from "../../locales/en/mines-files.json";
import type hints from "../../locales/en/mines-hints.json";
import type sheets from "../../locales/en/mines-sheets.json";
import { translator } from "../../shell/i18n/translate.ts";

export const t = translator<typeof english & typeof files & typeof hints & typeof sheets>();
