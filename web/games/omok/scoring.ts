import type { Scoring } from "../../shell/definition.ts";
import { levelName } from "./modes.ts";

export const scoring: Scoring = { id: "omok", levelName };
