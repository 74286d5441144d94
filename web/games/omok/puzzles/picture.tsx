import { range } from "../../../board/geometry.ts";
import { placeOf } from "../board/points.ts";

/** The part of a board where its setup has stones. */
export function Picture({ setup }: { setup: string }) {
  const size = Number.parseInt(setup, 10);
  const stones = [...setup.matchAll(/(black|white)=(\S+)/g)].flatMap(([, color, points = ""]) =>
    points.split(",").map((point) => ({ color, ...placeOf(size, point) })),
  );
  const [cols, rows] = [stones.map(({ col }) => col), stones.map(({ row }) => row)];
  const spanOf = (lines: number[]) => Math.max(...lines) - Math.min(...lines);
  const side = Math.max(spanOf(cols), spanOf(rows)) + 2;
  const startOf = (lines: number[]) => Math.min(...lines) - (side - spanOf(lines)) / 2;
  const ruling = range(size).map((at) => `M0 ${at}H${size - 1}M${at} 0V${size - 1}`);
  return (
    <svg
      class="omok-picture"
      viewBox={`${startOf(cols)} ${startOf(rows)} ${side} ${side}`}
      aria-hidden="true"
    >
      <path d={ruling.join("")} />
      {stones.map(({ color, col, row }) => (
        <circle class={color} cx={col} cy={row} r=".46" />
      ))}
    </svg>
  );
}
