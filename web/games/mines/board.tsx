import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Camera } from "../../board/camera.ts";
import { posOf, type Size } from "../../board/geometry.ts";
import type { BoardProps } from "../../shell/definition.ts";
import { Ring, Spread } from "./effects.tsx";
import { Field } from "./field.tsx";
import { activate, useLetterKeys, usePointers } from "./input.ts";
import type { Press } from "./mouse.ts";
import { failedChord, isFlagging } from "./moves.ts";
import { Orientation } from "./orientation.ts";
import type { Mines, Place } from "./protocol.ts";

/** It outlives a game, so that the next one and the replay keep the player's zoom. */
export const camera = new Camera();

export function Board({ session, table, live }: BoardProps<Mines>) {
  const frame = table.frame.value;
  const orientation = new Orientation(frame);
  const { size, isTurned } = orientation;
  const cells = useMemo(() => orientation.arrange(frame.cells), [frame.cells, isTurned]);
  const element = useRef<HTMLDivElement>(null);
  const { pressed, held } = usePointers(session, element);
  useLetterKeys(session);

  useLayoutEffect(() => {
    failedChord.value = undefined;
    const aspect = Math.max(frame.width / frame.height, 1);
    element.current
      ?.closest<HTMLElement>(".play")
      ?.style.setProperty("--board-aspect", `${aspect}`);
  }, []);

  const { moves, cursor } = table.record.value;
  const lastPlace = placeOfMove(moves[cursor - 1]);
  const last = lastPlace && orientation.posOf(lastPlace);
  const press = pressed.value;
  const failed = failedChord.value;

  return (
    <div
      ref={element}
      class="mines"
      data-status={frame.status}
      data-live={(live && frame.status === "playing") || undefined}
      data-flagging={isFlagging.value || undefined}
    >
      <Field
        camera={camera}
        size={size}
        cells={cells}
        marksAt={(index) => (press && isSunk(size, press, index) ? "pressed" : undefined)}
        onActivate={(index, event) => {
          // Mouse and finger are heard elsewhere. A click without either is a screen reader's.
          const isRepeat = event instanceof KeyboardEvent && event.repeat;
          if (live && event.detail === 0 && !isRepeat) activate(session, index);
        }}
      >
        <Spread size={size} cells={cells} from={last} />
        {held.value && <Ring key={held.value} kind="held" at={posOf(size, held.value.index)} />}
        {failed && <Ring key={failed} kind="refused" at={orientation.posOf(failed.place)} />}
      </Field>
    </div>
  );
}

function placeOfMove(move: string | undefined): Place | undefined {
  return move?.slice(1).split(",").map(Number) as Place | undefined;
}

function isSunk(size: Size, press: Press, index: number): boolean {
  if (press.kind === "click") return index === press.index;
  const [cell, middle] = [posOf(size, index), posOf(size, press.index)];
  return Math.abs(cell.col - middle.col) <= 1 && Math.abs(cell.row - middle.row) <= 1;
}
