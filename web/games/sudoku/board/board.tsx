import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { range } from "../../../board/geometry.ts";
import { Drawing, Grid } from "../../../board/grid.tsx";
import type { BoardProps } from "../../../shell/definition.ts";
import { useKeys } from "../../../shell/ui/keyboard.ts";
import { prefersReducedMotion } from "../../../shell/ui/media.ts";
import "./board.css";
import { loadedCoach } from "../coach/load.ts";
import * as entry from "../input/entry-state.ts";
import { takeArrow, takeKey } from "../input/keyboard.ts";
import { useOffers } from "../input/offers.ts";
import { usePointer } from "../input/pointer.ts";
import { isDigitFirst } from "../preferences.ts";
import type { Cell, Sudoku } from "../protocol.ts";
import { t } from "../words.ts";
import { lookOf } from "./cell.tsx";
import { areaOf, cellName, housesOf, SIZE } from "./cells.ts";
import { useHighlights } from "./highlights.ts";
import { Lines } from "./lines.tsx";

export function Board(props: BoardProps<Sudoku>) {
  const { controller, game, live, shown } = props;
  const drawn = shown?.step === "why" ? shown.overlay : undefined;
  const coach = loadedCoach();
  const { cells, status } = game.frame.value;
  const isOpen = live && status === "playing";
  const element = useRef<HTMLDivElement>(null);
  const pointer = usePointer(controller);
  const { peersOf, marksAt, litNoteAt } = useHighlights(props);
  const selected = isOpen ? entry.selection.value : [];

  useLayoutEffect(() => {
    entry.letGo();
    entry.chooseMode("digit");
  }, []);
  // More lies over the pad, which a new board or a chosen cell calls for.
  useLayoutEffect(() => {
    controller.dialogs.isMoreOpen.value = false;
  }, [entry.selection.value]);
  useShake(element, cells);
  useOffers(controller);
  useKeys((event) => {
    if (takeKey(controller, event)) return true;
    if (!controller.canPlay || !takeArrow(event)) return false;
    element.current?.querySelector<HTMLElement>(`[data-cell="${entry.cursor.value}"]`)?.focus();
    return true;
  });

  const followCursor = (index: number, key?: KeyboardEvent) => {
    const cameByTab =
      !entry.selection.value.includes(index) && document.activeElement?.matches(":focus-visible");
    if (key || cameByTab) entry.select(index, key?.shiftKey ? "add" : "only");
    else entry.cursor.value = index;
  };
  const activate = (index: number, event: UIEvent) => {
    // A pointer's click has been seen as a press and a release. A key's or a screen reader's has not.
    if (event.detail > 0) return;
    if (!entry.selection.value.includes(index)) entry.select(index);
    if (isDigitFirst.value) entry.stamp(controller);
  };

  return (
    <div
      ref={element}
      class="sudoku-stage"
      data-solved={(live && controller.isSolved) || undefined}
      {...(isOpen && pointer)}
    >
      <Grid
        class="sudoku"
        label={t("sudoku.board")}
        size={SIZE}
        cells={cells}
        look={lookOf}
        detailAt={litNoteAt}
        marksAt={marksAt}
        isSelected={(index) => selected.includes(index)}
        cursor={entry.cursor.value}
        onCursor={followCursor}
        onActivate={activate}
        onKey={(event) => takeKey(controller, event) && event.preventDefault()}
        underlay={
          coach &&
          drawn?.reason && (
            <Drawing size={SIZE}>
              <coach.Ground reason={drawn.reason} />
            </Drawing>
          )
        }
        overlay={
          <>
            <Drawing size={SIZE}>
              {peersOf !== undefined && <Peers of={peersOf} />}
              <Lines />
              {coach && drawn && <coach.Explanation {...drawn} cells={cells} />}
            </Drawing>
            {shown && <Rulers />}
          </>
        }
      />
    </div>
  );
}

/** A cell's row, column and box as one shape, which costs far less than a shade in twenty cells. */
function Peers({ of }: { of: number }) {
  const outlines = housesOf(cellName(of))
    .map(areaOf)
    .map(({ col, row, width, height }) => `M${col} ${row}h${width}v${height}h${-width}z`);
  return <path class="sudoku-peers" d={outlines.join("")} />;
}

/** The numbers of the rows and columns, by which a hint names its cells. */
function Rulers() {
  const ruler = (side: string, count: number) => (
    <div class="sudoku-ruler" data-side={side}>
      {range(count, 1).map((number) => (
        <span>{number}</span>
      ))}
    </div>
  );
  return [ruler("top", SIZE.width), ruler("left", SIZE.height)];
}

const SHAKE = { translate: ["0", "-10%", "10%", "-5%", "0"] };

/** From the frame after an entry, shakes it and the digits like it that clash. Older clashes rest. */
function useShake(board: { current: HTMLElement | null }, cells: readonly Cell[]): void {
  const before = useRef(cells);
  useEffect(() => {
    const entered = cells.filter(({ digit }, index) => digit !== before.current[index]?.digit);
    before.current = cells;
    if (prefersReducedMotion()) return;
    for (const [index, { digit, conflict }] of cells.entries()) {
      if (!conflict || !entered.some((entry) => entry.conflict && entry.digit === digit)) continue;
      const shown = board.current?.querySelector(`[data-cell="${index}"] .sudoku-digit`);
      shown?.animate(SHAKE, { id: "shake", duration: 200 });
    }
  }, [cells]);
}
