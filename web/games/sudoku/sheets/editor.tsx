import { Delete } from "lucide";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { clamp } from "../../../board/geometry.ts";
import { Drawing, Grid } from "../../../board/grid.tsx";
import type { Look } from "../../../board/row.tsx";
import { Icon } from "../../../shell/ui/icon.tsx";
import { hasCommandKey } from "../../../shell/ui/keyboard.ts";
import { lookIn } from "../board/cell.tsx";
import { cellName, digitsOf, sizeOf } from "../board/design.ts";
import { Lines } from "../board/lines.tsx";
import type { Cell, Design } from "../protocol.ts";
import { t } from "./words.ts";

const BLANK = ".";

/** A cell's detail says whether it is a likely typo. */
const editableIn =
  (design: Design): Look<Cell> =>
  (cell, at, isSuspect) => {
    const look = { ...lookIn(design)(cell, at, undefined), readOnly: false };
    if (!isSuspect) return look;
    return {
      ...look,
      label: `${look.label}, ${t("sudoku.own.suspect")}`,
      marks: `${look.marks} suspect`,
    };
  };

type EditorProps = {
  design: Design;
  givens: string;
  conflicts: string[];
  typos: string[];
  onChange: (givens: string) => void;
};

/** A grid to copy a printed puzzle into. It moves on after each cell, as a typewriter does. */
export function Editor({ design, givens, conflicts, typos, onChange }: EditorProps) {
  const look = useMemo(() => editableIn(design), [design]);
  const [cursor, setCursor] = useState(0);
  const board = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // After the sheet around it has opened, and has given the focus to its first control.
    queueMicrotask(() =>
      board.current?.querySelector<HTMLElement>("[tabindex='0']")?.focus({ preventScroll: true }),
    );
  }, []);
  // Keys can come faster than frames.
  const latest = useRef({ givens, cursor });
  latest.current = { givens, cursor };
  const moveTo = (index: number) => {
    latest.current.cursor = clamp(index, 0, givens.length - 1);
    setCursor(latest.current.cursor);
  };
  const put = (symbol: string) => {
    const { givens, cursor } = latest.current;
    latest.current.givens = givens.slice(0, cursor) + symbol + givens.slice(cursor + 1);
    onChange(latest.current.givens);
  };
  const type = (symbol: string) => {
    put(symbol);
    moveTo(latest.current.cursor + 1);
  };
  const back = () => {
    const { givens, cursor } = latest.current;
    if (givens[cursor] === BLANK) moveTo(cursor - 1);
    put(BLANK);
  };
  const onKey = (event: KeyboardEvent) => {
    if (hasCommandKey(event)) return;
    if (/^[1-9]$/.test(event.key)) type(event.key);
    else if (/^[0., ]$/.test(event.key)) type(BLANK);
    else if (event.key === "Backspace") back();
    else if (event.key === "Delete") put(BLANK);
    else return;
    event.preventDefault();
  };

  const cells = [...givens].map((symbol, index): Cell => {
    const digit = Number(symbol) || 0;
    return {
      digit,
      given: digit > 0,
      conflict: conflicts.includes(cellName(design, index)),
      corner: [],
      center: [],
      color: 0,
    };
  });
  // A click on the pad leaves the focus in the grid, where keys are heard.
  const keepFocus = (event: Event) => event.preventDefault();
  const key = (onClick: () => void) => ({
    type: "button" as const,
    class: "button",
    onMouseDown: keepFocus,
    onClick,
  });
  return (
    <div class="sudoku-editor">
      <div ref={board} class="sudoku-editor-board">
        <Grid
          class="sudoku"
          label={t("sudoku.own.grid")}
          size={sizeOf(design)}
          cells={cells}
          look={look}
          detailAt={(index) => Number(typos.includes(cellName(design, index)))}
          isSelected={(index) => index === cursor}
          cursor={cursor}
          onCursor={moveTo}
          onKey={onKey}
          overlay={
            <Drawing size={sizeOf(design)}>
              <Lines {...design} />
            </Drawing>
          }
        />
      </div>
      <div class="sudoku-editor-keys">
        {digitsOf(design).map((digit) => (
          <button {...key(() => type(String(digit)))}>{digit}</button>
        ))}
        <button {...key(() => type(BLANK))}>{t("sudoku.own.blank")}</button>
        <button {...key(back)} aria-label={t("sudoku.own.back")}>
          <Icon of={Delete} />
        </button>
      </div>
    </div>
  );
}
