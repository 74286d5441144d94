import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Camera } from "../../../board/camera.ts";
import { indexOf, posOf, type Size } from "../../../board/geometry.ts";
import { Drawing, Grid, type GridProps } from "../../../board/grid.tsx";
import { Viewport } from "../../../board/viewport.tsx";
import { isTouchScreen } from "../../../shell/ui/media.ts";
import { lookOf, percentOf } from "./cells.tsx";
import "./field.css";
import { largestCell } from "../preferences.ts";
import type { Cell } from "../protocol.ts";
import { t } from "../words.ts";

type FieldProps = Pick<GridProps<Cell>, "cells" | "marksAt" | "onActivate"> & {
  camera: Camera;
  size: Size;
  odds?: readonly (number | null)[];
  /** Drawn over the cells, in units of one cell. */
  children?: ComponentChildren;
};

/** A minefield to look at and move about in. All is as it stands on the screen, turned or not. */
export function Field({ camera, size, odds, children, ...grid }: FieldProps) {
  const middle = { col: Math.floor(size.width / 2), row: Math.floor(size.height / 2) };
  const [cursor, setCursor] = useState(indexOf(size, middle));
  // In whole percent, so that a move redraws only the cells whose figure changes.
  const riskAt = (index: number) => {
    const risk = odds?.[index] ?? undefined;
    return risk === undefined ? undefined : percentOf(risk) / 100;
  };
  return (
    <Viewport
      camera={camera}
      size={size}
      largestCell={largestCell.value}
      isTouched={isTouchScreen()}
    >
      <Grid
        {...grid}
        label={t("mines.board")}
        size={size}
        look={lookOf}
        detailAt={riskAt}
        window={camera.window.value}
        cursor={cursor}
        onCursor={(index, key) => {
          setCursor(index);
          if (key || document.activeElement?.matches(":focus-visible")) {
            camera.reveal(posOf(size, index));
          }
        }}
      />
      <Drawing size={size}>{children}</Drawing>
    </Viewport>
  );
}
