// The position as a diagram for a book or a chat: black on white, with the move numbers.

import { posOf, range } from "../../../board/geometry.ts";
import type { Frame } from "../../../shell/play/open-game.ts";
import { columnName, pointAt } from "../board/points.ts";
import type { Omok } from "../protocol.ts";
import type { Marks } from "./tree.ts";

/** In pixels, from one line to the next. */
const STEP = 64;

export function drawPicture(frame: Frame<Omok>, marks: Marks): Promise<Blob> {
  const { size } = frame.summary;
  const side = (size + 2) * STEP;
  const canvas = new OffscreenCanvas(side, side);
  const pen = canvas.getContext("2d") as OffscreenCanvasRenderingContext2D;
  const at = (line: number) => (line + 1.5) * STEP;
  const write = (text: string, col: number, row: number, color = "black") => {
    pen.fillStyle = color;
    pen.fillText(text, at(col), at(row), 0.8 * STEP);
  };
  Object.assign(pen, { font: `600 ${0.44 * STEP}px system-ui, sans-serif`, lineWidth: 2 });
  Object.assign(pen, { textAlign: "center", textBaseline: "middle", fillStyle: "white" });
  pen.fillRect(0, 0, side, side);

  for (const line of range(size)) {
    pen.strokeRect(at(0), at(line), (size - 1) * STEP, 0);
    pen.strokeRect(at(line), at(0), 0, (size - 1) * STEP);
    write(columnName(line), line, size - 0.1);
    write(`${size - line}`, -0.9, line);
  }
  frame.cells.forEach(({ stone, number }, index) => {
    const { col, row } = posOf(frame, index);
    const text = marks[pointAt(size, { col, row })] ?? (number > 0 ? `${number}` : "");
    if (stone === null && text === "") return;
    pen.beginPath();
    pen.arc(at(col), at(row), (stone ? 0.47 : 0.34) * STEP, 0, 2 * Math.PI);
    pen.fillStyle = stone ?? "white";
    pen.fill();
    if (stone) pen.stroke();
    write(text, col, row, stone === "black" ? "white" : "black");
  });
  return canvas.convertToBlob();
}
