import { range } from "../../board/geometry.ts";
import { Cover, lines } from "../../shell/ui/cover.tsx";
import "./cover.css";

export const Picture = () => (
  <Cover
    game="omok"
    rows={[".......", "...o.x.", "..xox..", "..oxo..", "..xox..", ".x..o..", "......."]}
    draw={(cell) =>
      cell !== "." && [
        <circle cx="5.3" cy="5.6" r="4.6" class="shade" />,
        <circle cx="5" cy="5" r="4.6" class={cell === "x" ? "black" : "white"} />,
        <ellipse cx="3.7" cy="3.3" rx="1.6" ry="1.1" class="gleam" />,
      ]
    }
    under={
      <path
        d={lines(
          range(7).map((line) => line * 10 + 5),
          0,
          70,
        )}
      />
    }
  />
);
