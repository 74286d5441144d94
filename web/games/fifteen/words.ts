import type catalog from "../../locales/en/fifteen.json";
import type hints from "../../locales/en/fifteen-hints.json";
import type page from "../../locales/en/fifteen-page.json";
import type sheets from "../../locales/en/fifteen-sheets.json";
import { translator } from "../../shell/i18n/translate.ts";

export const t = translator<typeof catalog & typeof hints & typeof page & typeof sheets>();
