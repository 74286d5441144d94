import { ZoomIn, ZoomOut } from "lucide";
import { useMemo } from "preact/hooks";
import { Minimap } from "../../../board/minimap.tsx";
import type { ControllerProps } from "../../../shell/play/game-controller.ts";
import { IconButton } from "../../../shell/ui/buttons.tsx";
import type { Cell, Mines } from "../protocol.ts";
import { t } from "../words.ts";
import { isOpen } from "./cells.tsx";
import { Orientation } from "./orientation.ts";
import { camera, ZOOM_STEP } from "./view.ts";
import "./navigator.css";

const [CLEAR, COVERED, FLAGGED] = [0x00000000, 0x768ab2ff, 0xef4444ff];

const colorOf = (cell: Cell) => (cell === "F" ? FLAGGED : isOpen(cell) ? CLEAR : COVERED);

/** A map and zoom buttons. */
export function Navigator({ controller }: ControllerProps<Mines>) {
  const frame = controller.game.frame.value;
  const orientation = new Orientation(frame);
  const cells = useMemo(
    () => orientation.arrange(frame.cells),
    [frame.cells, orientation.isTurned],
  );
  return (
    <div class="mines-navigator">
      <IconButton
        icon={ZoomOut}
        label={t("mines.zoomOut")}
        onClick={() => camera.zoomBy(1 / ZOOM_STEP)}
      />
      <Minimap camera={camera} size={orientation.size} cells={cells} colorOf={colorOf} />
      <IconButton
        icon={ZoomIn}
        label={t("mines.zoomIn")}
        onClick={() => camera.zoomBy(ZOOM_STEP)}
      />
    </div>
  );
}
