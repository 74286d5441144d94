import { useSignal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { randomSeed } from "../../../engine/engine.ts";
import { t as shell } from "../../../shell/i18n/translate.ts";
import type { GameController, SheetProps } from "../../../shell/play/game-controller.ts";
import { inspect } from "../../../shell/play/records.ts";
import { Choice, NumberField, wholeNumber } from "../../../shell/ui/fields.tsx";
import { Form } from "../../../shell/ui/form.tsx";
import { freshDeal, logicOfLevel } from "../deals.ts";
import type { Preset } from "../mode.ts";
import { figuresOf, PRESET_NAMES, PRESETS, presetOf, readMode, sizeOf } from "../mode.ts";
import * as preferences from "../preferences.ts";
import type { Mines } from "../protocol.ts";
import { t } from "../words.ts";
import "./sheets.css";

export function NewGame({ controller, close }: SheetProps<Mines>) {
  const current = readMode(controller.modeToOffer);
  const preset = useSignal<Preset | "custom">(presetOf(sizeOf(current)) ?? "custom");
  const rule = useSignal(current.rule);
  const firstClick = useSignal(preferences.firstClick.value);
  const custom = presetOf(sizeOf(current)) ? figuresOf(preferences.customBoard.value) : current;
  const width = useSignal(String(custom.width));
  const height = useSignal(String(custom.height));
  const mines = useSignal(String(custom.mines));
  const closing = useMemo(() => new AbortController(), []);
  useEffect(() => () => closing.abort(), []);

  const typed = () => ({
    width: wholeNumber(width.value),
    height: wholeNumber(height.value),
    mines: wholeNumber(mines.value),
  });
  const start = async () => {
    const mode = {
      ...(preset.value === "custom" ? typed() : figuresOf(PRESETS[preset.value])),
      rule: rule.value,
    };
    const deal = freshDeal(controller.engine, mode, firstClick.value);
    if (preset.value === "custom") {
      await tryDealing(controller, deal.setup, closing.signal);
      preferences.customBoard.value = sizeOf(mode);
    }
    preferences.board.value = sizeOf(mode);
    preferences.rule.value = rule.value;
    preferences.firstClick.value = firstClick.value;
    close();
    await controller.newGame(() => deal);
  };

  const logic =
    preset.value === "custom" ? null : logicOfLevel(controller.engine, PRESETS[preset.value]);

  return (
    <Form onSubmit={start} action={shell("action.start")} busy={t("mines.dealing")}>
      <div class="mines-boards">
        <Choice
          label={t("mines.size")}
          value={preset}
          options={[...PRESET_NAMES, "custom" as const]}
          nameOf={(name) => t(`mines.preset.${name}`)}
          noteOf={(name) =>
            name === "custom"
              ? t("mines.preset.custom.about")
              : t("mines.preset.about", figuresOf(PRESETS[name]))
          }
        />
      </div>
      {preset.value === "custom" && (
        <div class="field-row">
          <NumberField label={t("mines.width")} value={width} />
          <NumberField label={t("mines.height")} value={height} />
          <NumberField label={t("mines.mines")} value={mines} />
        </div>
      )}
      <Choice
        label={t("mines.mode")}
        value={rule}
        options={preferences.RULES}
        nameOf={(name) => t(`mines.mode.${name}`)}
        noteOf={(name) =>
          t(
            name === "no-guess" && logic
              ? `mines.logic.${logic}.about`
              : `mines.mode.${name}.about`,
          )
        }
      />
      {rule.value === "classic" && (
        <Choice
          label={t("mines.firstClick")}
          value={firstClick}
          options={preferences.FIRST_CLICKS}
          nameOf={(name) => t(`mines.firstClick.${name}`)}
        />
      )}
    </Form>
  );
}

/** Throws what the first click would, so that a board too dense to serve is refused in the form. */
async function tryDealing(
  { engine }: GameController<Mines>,
  setup: string,
  signal: AbortSignal,
): Promise<void> {
  const { width, height } = inspect(engine, "mines", setup);
  await engine.ask(
    "mines.deal",
    { setup, cell: [width >> 1, height >> 1], seed: randomSeed() },
    signal,
  );
}
