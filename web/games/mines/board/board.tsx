import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { areTouching, posOf, type Size } from "../../../board/geometry.ts";
import type { BoardProps } from "../../../shell/definition.ts";
import { lazy } from "../../../shell/ui/lazy.tsx";
import { loadCoach } from "../coach/load.ts";
import { useOdds } from "../coach/odds.ts";
import { activate, usePointers } from "../input/gestures.ts";
import { useBoardKeys } from "../input/keys.ts";
import type { Press } from "../input/mouse.ts";
import { failedChord, isFlagging } from "../input/moves.ts";
import type { Mines } from "../protocol.ts";
import { Crosshair, LastMove, Ring, Spread } from "./effects.tsx";
import { Field } from "./field.tsx";
import { Orientation } from "./orientation.ts";
import { camera, lastMoveIn } from "./view.ts";

const SketchLayer = lazy(async () => (await loadCoach()).SketchLayer);

export function Board(props: BoardProps<Mines>) {
  const { controller, game, live, shown } = props;
  const frame = game.frame.value;
  const orientation = new Orientation(frame);
  const { size, isTurned } = orientation;
  const cells = useMemo(() => orientation.arrange(frame.cells), [frame.cells, isTurned]);
  const odds = useOdds(props)?.probability;
  const shownOdds = useMemo(() => odds && orientation.arrange(odds), [odds, isTurned]);
  const element = useRef<HTMLDivElement>(null);
  const { pressed, held, aimed } = usePointers(controller, element);
  useBoardKeys(controller);
  const last = lastMoveIn(game);

  useLayoutEffect(() => {
    failedChord.value = undefined;
    if (live) isFlagging.value = false;
  }, []);
  useLayoutEffect(() => {
    aimed.value = undefined;
    if (last && !camera.isInView(last)) camera.lookAt(last);
  }, [frame]);
  // The result takes some of the room, and must not hide the mine.
  useLayoutEffect(() => {
    if (last && frame.status === "lost") camera.reveal(last, 3);
  }, [frame, camera.room.value]);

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
        odds={shownOdds}
        marksAt={(index) => (press && isSunk(size, press, index) ? "pressed" : undefined)}
        onActivate={(index, event) => {
          // Mouse and finger are heard elsewhere. A click without either is a screen reader's.
          const isRepeat = event instanceof KeyboardEvent && event.repeat;
          if (event.detail === 0 && !isRepeat) activate(controller, index);
        }}
      >
        <Spread size={size} cells={cells} from={last} />
        {!live && !shown && last && <LastMove at={last} />}
        {shown && (
          <SketchLayer shown={shown} camera={camera} orientation={orientation} cells={cells} />
        )}
        {aimed.value !== undefined && <Crosshair size={size} at={posOf(size, aimed.value)} />}
        {held.value && <Ring key={held.value} kind="held" at={posOf(size, held.value.index)} />}
        {failed && <Ring key={failed} kind="refused" at={orientation.posOf(failed.place)} />}
      </Field>
    </div>
  );
}

function isSunk(size: Size, press: Press, index: number): boolean {
  if (press.kind === "click") return index === press.index;
  return areTouching(posOf(size, index), posOf(size, press.index));
}
