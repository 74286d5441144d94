import { useCallback, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { cellOf, indexOf, type Pos, posOf } from "../../../board/geometry.ts";
import { type CellLook, Drawing, Grid } from "../../../board/grid.tsx";
import { takeTap } from "../../../board/taps.ts";
import type { BoardProps } from "../../../shell/definition.ts";
import "./omok.css";
import { useOpponent } from "../coach/opponent.ts";
import { useThreatWarnings } from "../coach/threats.ts";
import { brush, editAt, isEditing } from "../input/editor.tsx";
import { clearTrial, place, preview, tryOut } from "../input/placing.ts";
import { currentRoom } from "../online/current.ts";
import { showsCoordinates, showsNumbers } from "../preferences.ts";
import type { Cell, Omok } from "../protocol.ts";
import { marker } from "../study/shown.ts";
import { t } from "../words.ts";
import { Drawings } from "./drawings.tsx";
import { placeOf, pointAt } from "./points.ts";
import { Wood } from "./wood.tsx";

function lookOf(size: number, cell: Cell, at: Pos): CellLook {
  const { stone, number, last, winning } = cell;
  const forbidden = cell.forbidden !== null;
  const point = pointAt(size, at);
  const marks = [stone ?? "empty", last && "last", winning && "winning", forbidden && "forbidden"];
  return {
    label: t("omok.point", { point, stone: stone ?? "empty", last, winning, forbidden }),
    marks: marks.filter(Boolean).join(" "),
    content: stone && <span class="omok-stone">{showsNumbers.value && number > 0 && number}</span>,
  };
}

export function Board({ controller, game, live, shown }: BoardProps<Omok>) {
  const frame = game.frame.value;
  const { size, to_move } = frame.summary;
  const canPlay = controller.isPlayersTurn;
  const middle = Math.floor(size / 2);
  const [cursor, setCursor] = useState(indexOf(frame, { col: middle, row: middle }));
  const [pointed, setPointed] = useState<number>();
  const look = useCallback((cell: Cell, at: Pos) => lookOf(size, cell, at), [size]);
  const coordinates = showsCoordinates.value;
  const wood = useMemo(() => <Wood size={size} coordinates={coordinates} />, [size, coordinates]);
  const isFinger = useRef(false);
  useLayoutEffect(clearTrial, [frame]);
  useOpponent(controller);
  useThreatWarnings(controller);

  const activate = (index: number, event: Event) => {
    if (!live || (controller.canPlay && !canPlay)) return;
    if (isEditing(game)) return editAt(controller, index);
    const point = pointAt(size, posOf(frame, index));
    if (marker.value) return marker.value(point);
    const isTrial = canPlay && event.type !== "keydown" && isFinger.current;
    if (isTrial && frame.cells[index]?.stone === null) tryOut(controller, point);
    else place(controller, point);
  };
  const onTrial = preview.value ?? (live ? currentRoom.value?.pendingMove : undefined);
  const previewed = onTrial && indexOf(frame, placeOf(size, onTrial));
  const inHand = isEditing(game) ? brush.value : canPlay && !marker.value ? to_move : undefined;
  // Marks and not :hover, for which a change of turn would restyle every point.
  const marksAt = (index: number) => {
    if (index === previewed) return `preview next-${to_move}`;
    const isOpen = index === pointed && frame.cells[index]?.forbidden === null;
    return isOpen && inHand ? `next-${inHand}` : undefined;
  };

  return (
    <div
      class="omok"
      style={{ "--lines": size }}
      onPointerDown={({ pointerType }) => {
        isFinger.current = pointerType === "touch";
      }}
      onPointerOver={({ pointerType, target }) => {
        if (pointerType !== "touch") setPointed(cellOf(target));
      }}
      onTouchEnd={(event) => {
        const index = cellOf(event.target);
        if (index !== undefined && takeTap(event, "[data-cell]")) activate(index, event);
      }}
      onPointerLeave={() => setPointed(undefined)}
    >
      <Grid
        label={t("omok.board")}
        size={frame}
        cells={frame.cells}
        look={look}
        marksAt={marksAt}
        cursor={cursor}
        onCursor={setCursor}
        onActivate={activate}
        underlay={wood}
        overlay={
          <Drawing size={frame}>
            <Drawings frame={frame} shown={shown} />
          </Drawing>
        }
      />
    </div>
  );
}
