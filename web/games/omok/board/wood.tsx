import { range } from "../../../board/geometry.ts";
import { Drawing } from "../../../board/grid.tsx";
import { columnName } from "./points.ts";

/** Nine where the board has a middle line, else the four in the corners. */
function starLines(size: number): number[] {
  const edge = size >= 13 ? 3 : Math.floor(size / 4);
  return [edge, ...(size % 2 === 1 ? [(size - 1) / 2] : []), size - 1 - edge];
}

/** The lines, star points and coordinates. Each line runs through the middle of its cells. */
export function Wood({ size, coordinates }: { size: number; coordinates: boolean }) {
  const middles = range(size).map((line) => line + 0.5);
  const far = size - 0.5;
  const stars = starLines(size);
  return (
    <Drawing size={{ width: size, height: size }}>
      <path
        class="omok-lines"
        d={middles.map((at) => `M.5 ${at}H${far}M${at} .5V${far}`).join("")}
      />
      <rect class="omok-lines omok-edge" x=".5" y=".5" width={size - 1} height={size - 1} />
      {stars.flatMap((col) =>
        stars.map((row) => <circle class="omok-star" cx={col + 0.5} cy={row + 0.5} r=".11" />),
      )}
      {coordinates && (
        <g class="omok-coordinates" transform="scale(.05)">
          {middles.map((at, line) => [
            <text x={at * 20} y={(size + 0.16) * 20}>
              {columnName(line)}
            </text>,
            <text x={-0.17 * 20} y={at * 20}>
              {size - line}
            </text>,
          ])}
        </g>
      )}
    </Drawing>
  );
}
