import { useSignal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { randomSeed } from "../../../engine/engine.ts";
import type { SheetProps } from "../../../shell/definition.ts";
import { t as shell } from "../../../shell/i18n/translate.ts";
import type { GameController } from "../../../shell/play/game-controller.ts";
import { inspect } from "../../../shell/play/records.ts";
import { Choice, NumberField, wholeNumber } from "../../../shell/ui/fields.tsx";
import { Form } from "../../../shell/ui/form.tsx";
import { figuresOf, freshDeal, PRESET_NAMES, PRESETS, type Preset, presetOf } from "../deals.ts";
import * as preferences from "../preferences.ts";
import type { Mines } from "../protocol.ts";
import { t } from "../words.ts";

export function NewGame({ controller, close }: SheetProps<Mines>) {
  const preset = useSignal<Preset | "custom">(presetOf(preferences.board.value) ?? "custom");
  const mode = useSignal(preferences.mode.value);
  const firstClick = useSignal(preferences.firstClick.value);
  const custom = figuresOf(preferences.customBoard.value);
  const width = useSignal(custom.width);
  const height = useSignal(custom.height);
  const mines = useSignal(custom.mines);
  const closing = useMemo(() => new AbortController(), []);
  useEffect(() => () => closing.abort(), []);

  const chosenBoard = async (): Promise<string> => {
    if (preset.value !== "custom") return PRESETS[preset.value];
    const [columns, rows, count] = [width, height, mines].map(({ value }) => wholeNumber(value));
    const board = `${columns}x${rows}/${count}`;
    await tryDealing(
      controller,
      freshDeal(board, mode.value, firstClick.value).setup,
      closing.signal,
    );
    preferences.customBoard.value = board;
    return board;
  };
  const start = async () => {
    preferences.board.value = await chosenBoard();
    preferences.mode.value = mode.value;
    preferences.firstClick.value = firstClick.value;
    close();
    await controller.newGame();
  };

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
        value={mode}
        options={preferences.MODES}
        nameOf={(name) => t(`mines.mode.${name}`)}
        noteOf={(name) => t(`mines.mode.${name}.about`)}
      />
      {mode.value === "classic" && (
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
