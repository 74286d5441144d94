import { useComputed } from "@preact/signals";
import { Eraser } from "lucide";
import { takeTap } from "../../../board/taps.ts";
import type { ControllerProps } from "../../../shell/play/game-controller.ts";
import { Tool } from "../../../shell/ui/buttons.tsx";
import { designIn, digitsOf, spotsOf, symbolOf } from "../board/design.ts";
import "./pad.css";
import { aids, isDigitFirst } from "../preferences.ts";
import type { Sudoku } from "../protocol.ts";
import { t } from "../words.ts";
import * as entry from "./entry-state.ts";

/** Two rows with the eraser, or three where the keys would be too narrow. */
const columnsFor = (side: number): number =>
  side > 13 ? 6 : Math.max(4, Math.ceil((side + 1) / 2));

export function Pad({ controller }: ControllerProps<Sudoku>) {
  const mode = entry.mode.value;
  const design = designIn(controller);
  const columns = columnsFor(design.side);
  const shape = {
    "--columns": columns,
    "--eraser-from": (design.side % columns) + 1,
    "--spot-columns": spotsOf(design).width,
  };
  const isHeld = (digit: number) =>
    isDigitFirst.value ? entry.heldDigit.value === digit : undefined;
  return (
    <div
      class="sudoku-pad"
      data-mode={mode}
      style={shape}
      role="group"
      aria-label={t("sudoku.pad")}
    >
      {digitsOf(design).map((digit) => (
        <Key
          controller={controller}
          digit={digit}
          symbol={symbolOf(design, digit)}
          isHeld={isHeld(digit)}
        />
      ))}
      <Tool
        icon={Eraser}
        label={t("sudoku.erase")}
        pressed={isHeld(entry.ERASER)}
        onClick={() => entry.press(controller, entry.ERASER)}
      />
    </div>
  );
}

type KeyProps = ControllerProps<Sudoku> & { digit: number; symbol: string; isHeld?: boolean };

function Key({ controller, digit, symbol, isHeld }: KeyProps) {
  const remaining = useComputed(() => controller.game.frame.value.summary.remaining[digit - 1]);
  const left = aids.remaining.value && entry.mode.value === "digit" ? remaining.value : undefined;
  const onPress = () => entry.press(controller, digit);
  const isColor = entry.mode.value === "color";
  return (
    <button
      type="button"
      class="tool sudoku-key"
      aria-label={
        isColor && digit <= entry.COLOR_COUNT ? t("sudoku.color", { color: digit }) : symbol
      }
      disabled={isColor && digit > entry.COLOR_COUNT}
      aria-pressed={isHeld}
      title={left === undefined ? undefined : t("sudoku.remaining", { count: left })}
      data-marks={isColor ? `color-${digit}` : undefined}
      data-left={left === undefined ? undefined : left > 0 ? "some" : "none"}
      onClick={onPress}
      onTouchEnd={(event) => takeTap(event, "button") && onPress()}
    >
      <span>{symbol}</span>
      {left !== undefined && <small data-count={left || "✓"} />}
    </button>
  );
}
