import { Cover, Glyph } from "../../shell/ui/cover.tsx";
import "./cover.css";

export const Picture = () => (
  <Cover
    game="fifteen"
    rows={["1234", "5678", "9a.b", "defc"]}
    draw={(cell) =>
      cell !== "." && [
        <rect
          x=".45"
          y=".45"
          width="9.1"
          height="9.1"
          rx="1.5"
          class={"bc".includes(cell) ? "astray" : ""}
        />,
        <Glyph of={parseInt(cell, 16)} />,
      ]
    }
  />
);
