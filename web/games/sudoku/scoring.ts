import type { Scoring } from "../../shell/definition.ts";
import { levelName } from "./deals.ts";

export const scoring: Scoring = { id: "sudoku", levelName };
