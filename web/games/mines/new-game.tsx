import { useSignal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { randomSeed } from "../../engine/engine.ts";
import { Failure } from "../../engine/error.ts";
import type { SheetProps } from "../../shell/definition.ts";
import { t as shell } from "../../shell/i18n.ts";
import type { Session } from "../../shell/session.ts";
import { Button } from "../../shell/ui/buttons.tsx";
import { Choice, FormError, NumberField } from "../../shell/ui/fields.tsx";
import {
  figuresOf,
  freshDeal,
  inspect,
  PRESET_NAMES,
  PRESETS,
  type Preset,
  presetOf,
} from "./levels.ts";
import * as preferences from "./preferences.ts";
import type { Mines } from "./protocol.ts";
import { t } from "./words.ts";

export function NewGame({ session, close }: SheetProps<Mines>) {
  const preset = useSignal<Preset | "custom">(presetOf(preferences.board.value) ?? "custom");
  const mode = useSignal(preferences.mode.value);
  const firstClick = useSignal(preferences.firstClick.value);
  const custom = figuresOf(preferences.customBoard.value);
  const width = useSignal(custom.width);
  const height = useSignal(custom.height);
  const mines = useSignal(custom.mines);
  const thrown = useSignal<unknown>(undefined);
  const isTrying = useSignal(false);
  const closing = useMemo(() => new AbortController(), []);
  useEffect(() => () => closing.abort(), []);

  const chosenBoard = async (): Promise<string> => {
    if (preset.value !== "custom") return PRESETS[preset.value];
    const board = `${whole(width.value)}x${whole(height.value)}/${whole(mines.value)}`;
    await tryDealing(session, freshDeal(board, mode.value, firstClick.value).setup, closing.signal);
    preferences.customBoard.value = board;
    return board;
  };
  const start = async (event: Event) => {
    event.preventDefault();
    isTrying.value = true;
    thrown.value = undefined;
    try {
      preferences.board.value = await chosenBoard();
      preferences.mode.value = mode.value;
      preferences.firstClick.value = firstClick.value;
      close();
      await session.newGame();
    } catch (refusal) {
      thrown.value = refusal;
    }
    isTrying.value = false;
  };

  return (
    <form onSubmit={start}>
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
      <FormError thrown={thrown.value} />
      <Button primary submit disabled={isTrying.value}>
        {isTrying.value ? t("mines.dealing") : shell("action.start")}
      </Button>
    </form>
  );
}

/** Full-width digits, as a Korean keyboard can give them, and "2,000" are numbers too. */
function whole(typed: string): number {
  const text = typed.normalize("NFKC").trim();
  if (!/^(\d{1,9}|\d{1,3}[ ,]\d{3})$/.test(text)) throw Failure.of("mines.not_whole", { text });
  return Number(text.replace(/\D/, ""));
}

/** Throws what the first click would, so that a board too dense to serve is refused in the form. */
async function tryDealing(
  { engine }: Session<Mines>,
  setup: string,
  signal: AbortSignal,
): Promise<void> {
  const { width, height } = inspect(engine, setup);
  await engine.ask(
    "mines.deal",
    { setup, cell: [width >> 1, height >> 1], seed: randomSeed() },
    signal,
  );
}
