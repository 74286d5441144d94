import type { RaceRules } from "../../shell/online/race/rules.ts";
import { generate } from "./deals.ts";
import { loadKinds } from "./kinds/load.ts";
import { isClassic, modeOf, type Order, orderFor, readMode } from "./mode.ts";
import type { Sudoku } from "./protocol.ts";
import { OrderChoices } from "./sheets/order.tsx";

export const race: RaceRules<Sudoku> = {
  nearestLevel: (mode) => modeOf(orderFor(readMode(mode))),
  Level({ mode }) {
    const order = {
      get value() {
        return orderFor(readMode(mode.value));
      },
      set value(chosen: Order) {
        mode.value = modeOf(chosen);
      },
    };
    return <OrderChoices order={order} />;
  },
  deal: (engine, mode) => generate(engine, orderFor(readMode(mode))),
  prepare: async (engine, mode) => isClassic(readMode(mode)) || loadKinds(engine),
};
