import type catalog from "../../locales/en/fifteen.json";
import type page from "../../locales/en/fifteen-page.json";
import { translator } from "../../shell/i18n/translate.ts";

export const t = translator<typeof catalog & typeof page>();
