import type { Scoring } from "../../shell/progress/scoring.ts";
import { modeName } from "./mode.ts";

export const scoring: Scoring = { id: "omok", modeName, isTimed: ({ kind }) => kind === "puzzle" };
