import { useComputed } from "@preact/signals";
import { Eraser } from "lucide";
import { takeTap } from "../../../board/taps.ts";
import type { ControllerProps } from "../../../shell/play/game-controller.ts";
import { Tool } from "../../../shell/ui/buttons.tsx";
import { DIGITS } from "../board/cells.ts";
import "./pad.css";
import { aids, isDigitFirst } from "../preferences.ts";
import type { Sudoku } from "../protocol.ts";
import { t } from "../words.ts";
import * as entry from "./entry-state.ts";

export function Pad({ controller }: ControllerProps<Sudoku>) {
  const mode = entry.mode.value;
  const isHeld = (digit: number) =>
    isDigitFirst.value ? entry.heldDigit.value === digit : undefined;
  return (
    <div class="sudoku-pad" data-mode={mode} role="group" aria-label={t("sudoku.pad")}>
      {DIGITS.map((digit) => (
        <Key controller={controller} digit={digit} isHeld={isHeld(digit)} />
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

type KeyProps = ControllerProps<Sudoku> & { digit: number; isHeld?: boolean };

function Key({ controller, digit, isHeld }: KeyProps) {
  const remaining = useComputed(() => controller.game.frame.value.summary.remaining[digit - 1]);
  const left = aids.remaining.value && entry.mode.value === "digit" ? remaining.value : undefined;
  const onPress = () => entry.press(controller, digit);
  const isColor = entry.mode.value === "color";
  return (
    <button
      type="button"
      class="tool sudoku-key"
      aria-label={isColor ? t("sudoku.color", { color: digit }) : String(digit)}
      aria-pressed={isHeld}
      title={left === undefined ? undefined : t("sudoku.remaining", { count: left })}
      data-marks={isColor ? `color-${digit}` : undefined}
      data-left={left === undefined ? undefined : left > 0 ? "some" : "none"}
      onClick={onPress}
      onTouchEnd={(event) => takeTap(event, "button") && onPress()}
    >
      <span>{digit}</span>
      {left !== undefined && <small data-count={left || "✓"} />}
    </button>
  );
}
