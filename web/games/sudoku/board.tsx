import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Drawing, Grid } from "../../board/grid.tsx";
import type { BoardProps } from "../../shell/definition.ts";
import { useKeys } from "../../shell/keyboard.ts";
import { prefersReducedMotion } from "../../shell/theme.ts";
import "./board.css";
import { lookOf } from "./cell.tsx";
import { SIZE } from "./cells.ts";
import { useHighlights } from "./highlights.ts";
import { takeArrow, takeKey } from "./keyboard.ts";
import { Lines } from "./lines.tsx";
import { useOffers } from "./offers.ts";
import * as pen from "./pen.ts";
import { usePointer } from "./pointer.ts";
import { isDigitFirst } from "./preferences.ts";
import type { Cell, Overlay, Sudoku } from "./protocol.ts";
import { Axes, Figure, Ground, Missing, Slip } from "./teaching/figure.tsx";
import { t } from "./words.ts";

export function Board(props: BoardProps<Sudoku>) {
  const { session, table, live, shown } = props;
  const drawn = shown?.step === "why" ? shown.overlay : undefined;
  const { cells, status } = table.frame.value;
  const isOpen = live && status === "playing";
  const element = useRef<HTMLDivElement>(null);
  const pointer = usePointer(session);
  const { marksAt, litNoteAt } = useHighlights(props);
  const selected = isOpen ? pen.selection.value : [];

  useLayoutEffect(() => {
    pen.letGo();
    pen.chooseMode("digit");
  }, []);
  useShake(element, cells);
  useOffers(session);
  useKeys((event) => {
    if (takeKey(session, event)) return true;
    if (!session.canPlay || !takeArrow(event)) return false;
    element.current?.querySelector<HTMLElement>(`[data-cell="${pen.cursor.value}"]`)?.focus();
    return true;
  });

  const followCursor = (index: number, key?: KeyboardEvent) => {
    const cameByTab =
      !pen.selection.value.includes(index) && document.activeElement?.matches(":focus-visible");
    if (key || cameByTab) pen.select(index, key?.shiftKey ? "add" : "only");
    else pen.cursor.value = index;
  };
  const activate = (index: number, event: UIEvent) => {
    // A pointer's click has been seen as a press and a release. A key's or a screen reader's has not.
    if (event.detail > 0) return;
    if (!pen.selection.value.includes(index)) pen.select(index);
    if (isDigitFirst.value) pen.stamp(session);
  };

  return (
    <div ref={element} class="sudoku-stage" data-status={status} {...(isOpen && pointer)}>
      <Grid
        class="sudoku"
        label={t("sudoku.board")}
        size={SIZE}
        cells={cells}
        look={lookOf}
        detailAt={litNoteAt}
        marksAt={marksAt}
        isSelected={(index) => selected.includes(index)}
        cursor={pen.cursor.value}
        onCursor={followCursor}
        onActivate={activate}
        onKey={(event) => takeKey(session, event) && event.preventDefault()}
        underlay={
          drawn?.reason && (
            <Drawing size={SIZE}>
              <Ground reason={drawn.reason} />
            </Drawing>
          )
        }
        overlay={
          <Drawing size={SIZE}>
            <Lines />
            {drawn && <Explanation {...drawn} cells={cells} />}
          </Drawing>
        }
      />
    </div>
  );
}

function Explanation({ reason, slip, missing, cells }: Overlay & { cells: readonly Cell[] }) {
  return (
    <>
      {reason && (
        <Figure reason={reason} isNoted={(index) => Boolean(cells[index]?.center.length)} />
      )}
      {slip && <Slip slip={slip} reason={reason} />}
      {missing && <Missing note={missing} />}
      <Axes />
    </>
  );
}

const SHAKE = { translate: ["0", "-9%", "9%", "-6%", "4%", "0"] };

/** Shakes the clashing digits once after each change of a digit, from the frame after it. */
function useShake(board: { current: HTMLElement | null }, cells: readonly Cell[]): void {
  const digits = useMemo(() => cells.map(({ digit }) => digit).join(""), [cells]);
  useEffect(() => {
    if (prefersReducedMotion()) return;
    const clashing = board.current?.querySelectorAll("[data-marks~=conflict] .sudoku-digit") ?? [];
    for (const digit of clashing) digit.animate(SHAKE, { id: "shake", duration: 320 });
  }, [digits]);
}
