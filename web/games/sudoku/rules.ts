import { Failure } from "../../engine/error.ts";
import type { GameRules } from "../../shell/play/rules.ts";
import { adoptPayload, CLASSIC, dealMode } from "./deals.ts";
import { loadKinds } from "./kinds/load.ts";
import { modeOf, preferredOrder } from "./mode.ts";
import { isPlain } from "./names.ts";
import type { Sudoku } from "./protocol.ts";
import { scoring } from "./scoring.ts";

export const isFill = (move: string): boolean => move.startsWith("fill=");

export const rules: GameRules<Sudoku> = {
  ...scoring,

  preferredMode: () => modeOf(preferredOrder()),
  deal: dealMode,
  firstDeal: CLASSIC,
  prepare: (setup, engine) => (isPlain(setup) ? undefined : loadKinds(engine)),
  fromLink(fragment, engine) {
    const setup = fragment.get("puzzle");
    if (setup !== null && isPlain(setup)) return { setup, mode: {} };
    // In a fragment a plus sign is read as a space.
    const payload = (fragment.get("fpuzzles") ?? setup)?.replaceAll(" ", "+");
    if (payload !== undefined && isPlain(payload)) throw Failure.of("link.damaged");
    return payload === undefined ? undefined : adoptPayload(engine, payload);
  },
  async modeBySearch(game, engine) {
    const { setup, mode, origin } = game.record.peek();
    if (
      mode.grade ||
      mode.technique ||
      mode.unchecked ||
      (isPlain(setup) && origin?.kind !== "link")
    )
      return undefined;
    const rate = (rater: typeof engine) => rater.ask("sudoku.rate", { puzzle: setup });
    const { grade } = await (isPlain(setup) ? rate(engine) : engine.inOwnWorker(rate));
    return grade ? { grade } : undefined;
  },

  hidesAnswer: true,
  givesUp: isFill,
};
