import { Cover, Glyph, lines } from "../../shell/ui/cover.tsx";
import "./cover.css";

/** Letters stand for the player's entries: "d" is a 4. */
export const Picture = () => (
  <Cover
    game="sudoku"
    rows={["53d.7.", "6g.195", ".98c..", "8.i.6.", "4b.8.3", "7...2d"]}
    draw={(cell) => {
      if (cell === ".") return null;
      return cell >= "a" ? <Glyph of={parseInt(cell, 36) - 9} kind="entry" /> : <Glyph of={cell} />;
    }}
    under={<path class="lit" d="M0 20h60v10H0zM30 0h10v60H30zM30 20h10v10H30z" />}
    over={[
      <path class="thin" d={lines([10, 20, 40, 50], 0, 60)} />,
      <path class="thick" d={lines([30], 0, 60)} />,
    ]}
  />
);
