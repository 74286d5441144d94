import { useEffect, useRef } from "preact/hooks";
import { type Pos, posOf } from "../../../board/geometry.ts";
import { type CellLook, Grid } from "../../../board/grid.tsx";
import type { BoardProps } from "../../../shell/definition.ts";
import type { Frame } from "../../../shell/play/open-game.ts";
import { useKeys } from "../../../shell/ui/keyboard.ts";
import { lazy } from "../../../shell/ui/lazy.tsx";
import { announce } from "../../../shell/ui/messages.ts";
import { loadCoach } from "../coach/load.ts";
import { slideByKey, usePointer } from "../input/gestures.ts";
import { slide } from "../input/moves.ts";
import { endPeek, isPeeking } from "../input/peek.ts";
import { useScrambleKey } from "../input/scramble-key.ts";
import { animates, followsHover } from "../preferences.ts";
import type { Cell, Fifteen } from "../protocol.ts";
import { t } from "../words.ts";
import { nameOf } from "./faces.ts";
import { Tiles } from "./tiles.tsx";

const HintDrawing = lazy(async () => (await loadCoach()).HintDrawing);

function look({ tile, move, home }: Cell, { col, row }: Pos): CellLook {
  const place = { row: row + 1, column: col + 1 };
  if (tile === 0) return { label: t("fifteen.cell.gap", place) };
  const label = t("fifteen.cell.tile", { ...place, tile: nameOf(tile), home });
  return { label, marks: move === null ? undefined : "movable" };
}

/** The grid's cells stay still and take the input. The tiles are only drawn, under them. */
export function Board({ controller, game, live, shown }: BoardProps<Fifteen>) {
  const frame = game.frame.value;
  const { cells } = frame;
  const { drag, handlers } = usePointer(controller);
  const scrambleByKey = useScrambleKey(controller);
  const onKey = (event: KeyboardEvent) =>
    live && (slideByKey(controller, event) || scrambleByKey(event));
  useKeys(onKey);
  useMoveNotice(frame, live);

  // A pointer's press has been answered already; a key's or a screen reader's counts no clicks.
  const activate = (index: number, event: UIEvent) => {
    if (!live || event.detail > 0 || endPeek()) return;
    slide(controller, game.frame.peek().cells[index]?.move);
  };
  const { tiles: named, locked } = shown?.overlay ?? {};
  const drawing = shown && <HintDrawing size={frame} cells={cells} shown={shown} />;
  return (
    <div
      class="fifteen"
      data-live={live || undefined}
      data-still={!animates.value || (live && followsHover.value) || undefined}
      {...(live ? handlers : {})}
    >
      <Grid
        label={t("fifteen.board", { width: frame.width, height: frame.height })}
        size={frame}
        cells={cells}
        look={look}
        onActivate={activate}
        onKey={(event) => onKey(event) && event.preventDefault()}
        underlay={
          <Tiles
            size={frame}
            cells={cells}
            isWhole={frame.status === "won"}
            drag={drag.value}
            named={named}
            locked={locked}
          />
        }
        overlay={isPeeking.value ? <Peek frame={frame} /> : drawing}
      />
    </div>
  );
}

function Peek({ frame }: { frame: Frame<Fifteen> }) {
  const count = frame.cells.length;
  const goal = frame.cells.map((_, index) => ({
    tile: (index + 1) % count,
    move: null,
    home: true,
  }));
  return (
    <div class="peek">
      <Tiles size={frame} cells={goal} isWhole />
    </div>
  );
}

/** Any change of the board ends a peek, and a screen reader hears where the gap has gone. */
function useMoveNotice(frame: Frame<Fifteen>, live: boolean): void {
  const before = useRef(frame.cells);
  useEffect(() => {
    isPeeking.value = false;
    const gap = frame.cells.findIndex(({ tile }) => tile === 0);
    const moved = before.current[gap]?.tile;
    before.current = frame.cells;
    if (!live || !moved) return;
    const { col, row } = posOf(frame, gap);
    announce(t("fifteen.moved", { tile: nameOf(moved), row: row + 1, column: col + 1 }));
  }, [frame, live]);
}
