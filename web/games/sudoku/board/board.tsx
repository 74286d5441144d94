import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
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
import { loadedKinds } from "../kinds/load.ts";
import { isDigitFirst } from "../preferences.ts";
import type { Cell, Design, Sudoku } from "../protocol.ts";
import { t } from "../words.ts";
import { lookIn } from "./cell.tsx";
import {
  cellName,
  designIn,
  digitsOf,
  hasMargin,
  inSightOf,
  sizeOf,
  spotsOf,
  symbolOf,
} from "./design.ts";
import { useHighlights } from "./highlights.ts";
import { Lines } from "./lines.tsx";
import { areaOf } from "./paths.ts";

export function Board(props: BoardProps<Sudoku>) {
  const { controller, game, live, shown } = props;
  const drawn = shown?.step === "why" ? shown.overlay : undefined;
  const coach = loadedCoach();
  const design = designIn({ engine: controller.engine, game });
  const size = sizeOf(design);
  const spots = spotsOf(design);
  const look = useMemo(() => lookIn(design), [design]);
  const [under, over] = useMemo(() => printOf(design), [design]);
  const { cells, status } = game.frame.value;
  const isOpen = live && status === "playing";
  const element = useRef<HTMLDivElement>(null);
  const pointer = usePointer(controller);
  const { peersOf, marksAt, litNoteAt } = useHighlights(props, design);
  const selected = isOpen ? entry.selection.value : [];

  useLayoutEffect(() => {
    entry.letGo();
    entry.chooseMode("digit");
    if (entry.cursor.peek() >= cells.length) entry.cursor.value = 0;
  }, []);
  // More lies over the pad, which a new board or a chosen cell calls for.
  useLayoutEffect(() => {
    controller.dialogs.isMoreOpen.value = false;
  }, [entry.selection.value]);
  useShake(element, cells);
  useOffers(controller);
  useKeys((event) => {
    if (takeKey(controller, event)) return true;
    if (!controller.canPlay || !takeArrow(event, size)) return false;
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
      data-kind={design.kind}
      data-margin={hasMargin(design) || undefined}
      data-pictures={symbolOf(design, 1) !== "1" || undefined}
      style={{ "--spot-columns": spots.width, "--spot-rows": spots.height }}
      {...(isOpen && pointer)}
    >
      <Grid
        // A cell is drawn again only when it changes, which a switch to pictures does not do.
        key={symbolOf(design, 1)}
        class="sudoku"
        label={t("sudoku.board")}
        size={size}
        cells={cells}
        look={look}
        detailAt={litNoteAt}
        marksAt={marksAt}
        isSelected={(index) => selected.includes(index)}
        cursor={entry.cursor.value}
        onCursor={followCursor}
        onActivate={activate}
        onKey={(event) => takeKey(controller, event) && event.preventDefault()}
        underlay={
          (under || drawn?.reason) && (
            <Drawing size={size}>
              {under}
              {coach && drawn?.reason && <coach.Ground reason={drawn.reason} />}
            </Drawing>
          )
        }
        overlay={
          <>
            <Drawing size={size}>
              {peersOf !== undefined && (
                <path
                  class="sudoku-peers"
                  d={areaOf(inSightOf(design, cellName(design, peersOf)))}
                />
              )}
              {over}
              {coach && drawn && <coach.Explanation {...drawn} cells={cells} design={design} />}
            </Drawing>
            {shown && <Rulers design={design} />}
          </>
        }
      />
    </div>
  );
}

/** What is printed under the cells and over them, and so is drawn only once. */
function printOf(design: Design) {
  const kinds = design.clues.length + design.drawings.length > 0 ? loadedKinds() : undefined;
  return [
    kinds && <kinds.CluesUnder design={design} />,
    <>
      <Lines {...design} />
      {kinds && <kinds.CluesOver design={design} />}
    </>,
  ];
}

/** The numbers of the rows and columns, by which a hint names its cells. */
function Rulers({ design }: { design: Design }) {
  return ["top", "left"].map((side) => (
    <div class="sudoku-ruler" data-side={side}>
      {digitsOf(design).map((number) => (
        <span>{number}</span>
      ))}
    </div>
  ));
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
