import { ZoomIn, ZoomOut } from "lucide";
import { useMemo } from "preact/hooks";
import { Camera, MOST_CELLS } from "../../../board/camera.ts";
import { Minimap } from "../../../board/minimap.tsx";
import type { ControllerProps } from "../../../shell/play/game-controller.ts";
import { IconButton } from "../../../shell/ui/buttons.tsx";
import { isTouchScreen } from "../../../shell/ui/media.ts";
import type { Cell, Mines } from "../protocol.ts";
import { t } from "../words.ts";
import { isOpen } from "./cells.tsx";
import { Orientation } from "./orientation.ts";

/** It outlives a game, so that the next one and the replay keep the player's zoom. */
export const camera = new Camera();

export const ZOOM_STEP = 1.3;

const [CLEAR, COVERED, FLAGGED] = [0x00000000, 0x768ab2ff, 0xef4444ff];

const colorOf = (cell: Cell) => (cell === "F" ? FLAGGED : isOpen(cell) ? CLEAR : COVERED);

/** A map and zoom buttons. On a touch screen only a large board is worth the room that they take. */
export function Navigator({ controller }: ControllerProps<Mines>) {
  const frame = controller.game.frame.value;
  const orientation = new Orientation(frame);
  const cells = useMemo(
    () => orientation.arrange(frame.cells),
    [frame.cells, orientation.isTurned],
  );
  const isNeeded = cells.length > MOST_CELLS || (!isTouchScreen() && !camera.showsAll.value);
  if (!isNeeded) return null;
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
