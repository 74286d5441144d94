import { Cover, Glyph } from "../../shell/ui/cover.tsx";
import "./cover.css";

export const Picture = () => (
  <Cover
    game="mines"
    rows={["  1F##", "  12F#", "11 12#", "F21 1#", "#F212F", "######"]}
    draw={(cell) => [
      "#F".includes(cell) && <rect x=".5" y=".5" width="9" height="9" rx="1.6" />,
      cell === "F" && <path class="flag" d="M3.6 7.8V2.3l3.8 1.6-3.8 1.6" />,
      /\d/.test(cell) && <Glyph of={cell} kind={`count-${cell}`} />,
    ]}
  />
);
