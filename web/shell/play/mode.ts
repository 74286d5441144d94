// A stored mode may come from a link or a file, so each game reads its fields through these.

import type { Mode } from "../../engine/protocol.ts";

export const choiceIn = <T>(field: Mode[string], choices: readonly T[]): T | undefined =>
  choices.find((choice) => choice === field);

export const countIn = (field: Mode[string]): number | undefined =>
  typeof field === "number" ? field : undefined;
