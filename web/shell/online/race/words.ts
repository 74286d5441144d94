import type shared from "../../../locales/en/online.json";
import type own from "../../../locales/en/race.json";
import type shell from "../../../locales/en/shell.json";
import { translator } from "../../i18n/translate.ts";

export const t = translator<typeof own & typeof shared & typeof shell>();
