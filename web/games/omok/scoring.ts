import type { Scoring } from "../../shell/definition.ts";
import { levelName } from "./mode.ts";

export const scoring: Scoring = { id: "omok", levelName };
