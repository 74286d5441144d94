import type { Mode } from "../../engine/protocol.ts";
import type { RaceRules } from "../../shell/online/race/rules.ts";
import { choiceIn } from "../../shell/play/mode.ts";
import { Choice } from "../../shell/ui/fields.tsx";
import { dealMode } from "./deals.ts";
import type { Fifteen } from "./protocol.ts";
import { t } from "./words.ts";

const SIDES: number[] = [3, 4, 5, 6];

const sideIn = ({ width }: Mode): number => choiceIn(width, SIDES) ?? 4;
const levelOf = (side: number): Mode => ({ width: side, height: side });

export const race: RaceRules<Fifteen> = {
  nearestLevel: (mode) => levelOf(sideIn(mode)),
  Level({ mode }) {
    const side = {
      get value() {
        return sideIn(mode.value);
      },
      set value(chosen: number) {
        mode.value = levelOf(chosen);
      },
    };
    return (
      <Choice
        label={t("fifteen.new.size")}
        value={side}
        options={SIDES}
        nameOf={(option) => `${option}×${option}`}
      />
    );
  },
  deal: async (engine, mode) => ({ ...(await dealMode(engine, mode)), mode }),
};
