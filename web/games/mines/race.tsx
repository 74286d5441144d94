import { randomSeed } from "../../engine/engine.ts";
import type { Mode } from "../../engine/protocol.ts";
import type { RaceRules } from "../../shell/online/race/rules.ts";
import { Choice } from "../../shell/ui/fields.tsx";
import { freshDeal, sharedDeal } from "./deals.ts";
import {
  figuresOf,
  PRESET_NAMES,
  PRESETS,
  type Preset,
  presetOf,
  readMode,
  sizeOf,
} from "./mode.ts";
import type { Mines } from "./protocol.ts";
import "./sheets/sheets.css";
import { t } from "./words.ts";

const presetIn = (mode: Mode): Preset => presetOf(sizeOf(readMode(mode))) ?? "beginner";
const levelOf = (preset: Preset): Mode => ({ ...figuresOf(PRESETS[preset]), rule: "no-guess" });

export const race: RaceRules<Mines> = {
  nearestLevel: (mode) => levelOf(presetIn(mode)),
  Level({ mode }) {
    const preset = {
      get value() {
        return presetIn(mode.value);
      },
      set value(chosen: Preset) {
        mode.value = levelOf(chosen);
      },
    };
    return (
      <div class="mines-boards">
        <Choice
          label={t("mines.size")}
          value={preset}
          options={PRESET_NAMES}
          nameOf={(name) => t(`mines.preset.${name}`)}
          noteOf={(name) => t("mines.preset.about", figuresOf(PRESETS[name]))}
        />
      </div>
    );
  },
  async deal(engine, level) {
    const mode = readMode(level);
    const plan = freshDeal(engine, mode);
    const { setup } = await engine.ask("mines.deal", {
      setup: plan.setup,
      cell: [mode.width >> 1, mode.height >> 1],
      seed: randomSeed(),
    });
    return { setup, mode: { ...level, ...plan.mode } };
  },
  opening: sharedDeal,
  loss: {
    words: (seconds) => t("mines.race.penalty", { seconds }),
    // A second tap on the same mine must not cost again.
    mend: (move) => (move.startsWith("o") ? `f${move.slice(1)}` : undefined),
  },
};
