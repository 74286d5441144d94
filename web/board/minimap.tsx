import { useEffect, useRef } from "preact/hooks";
import type { Camera } from "./camera.ts";
import type { Size } from "./geometry.ts";
import "./minimap.css";

type MinimapProps<Cell> = {
  camera: Camera;
  size: Size;
  cells: readonly Cell[];
  /** As 0xRRGGBBAA. */
  colorOf: (cell: Cell) => number;
};

/** The whole board at a pixel a cell, with the part in view framed. A press on it goes there. */
export function Minimap<Cell>({ camera, size, cells, colorOf }: MinimapProps<Cell>) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const image = new ImageData(size.width, size.height);
    const pixels = new DataView(image.data.buffer);
    cells.forEach((cell, index) => {
      pixels.setUint32(index * 4, colorOf(cell));
    });
    canvas.current?.getContext("2d")?.putImageData(image, 0, 0);
  }, [cells]);

  const steer = ({ buttons, clientX, clientY }: PointerEvent) => {
    const box = canvas.current?.getBoundingClientRect();
    if (box === undefined || buttons === 0) return;
    camera.lookAt({
      col: ((clientX - box.left) / box.width) * size.width,
      row: ((clientY - box.top) / box.height) * size.height,
    });
  };
  return (
    <div
      class="minimap"
      aria-hidden="true"
      style={{ "--aspect": size.width / size.height }}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        steer(event);
      }}
      onPointerMove={steer}
    >
      <canvas ref={canvas} width={size.width} height={size.height} />
      <ViewFrame camera={camera} size={size} />
    </div>
  );
}

function ViewFrame({ camera, size }: { camera: Camera; size: Size }) {
  const { col, row, width, height } = camera.view.value;
  const across = (cells: number) => `${(100 * cells) / size.width}%`;
  const down = (cells: number) => `${(100 * cells) / size.height}%`;
  return (
    <i style={{ left: across(col), top: down(row), width: across(width), height: down(height) }} />
  );
}
