import { Flag, Percent, Shovel, ZoomIn, ZoomOut } from "lucide";
import type { BoardProps } from "../../shell/definition.ts";
import type { ControllerProps } from "../../shell/play/game-controller.ts";
import { Tool } from "../../shell/ui/buttons.tsx";
import { Icon } from "../../shell/ui/icon.tsx";
import { lazy } from "../../shell/ui/lazy.tsx";
import { isTouchScreen } from "../../shell/ui/media.ts";
import { Mine } from "./board/glyphs.tsx";
import { camera, lastMoveIn } from "./board/view.ts";
import { showsOdds, toggleOdds } from "./coach/odds.ts";
import { isFlagging } from "./input/moves.ts";
import "./panels.css";
import type { Mines } from "./protocol.ts";
import { t } from "./words.ts";

const Navigator = lazy(async () => (await import("./board/navigator.tsx")).Navigator);

export function Counter({ game }: BoardProps<Mines>) {
  return (
    <span
      class="chip mines-counter"
      title={t("mines.counter")}
      data-status={game.frame.value.status}
    >
      <Mine />
      <span class="visually-hidden">{t("mines.counter")}: </span>
      <b>{game.frame.value.summary.counter}</b>
    </span>
  );
}

export function Tools(props: ControllerProps<Mines>) {
  return (
    <>
      {camera.isCramped.value && !camera.isLarge.value && <ZoomTool {...props} />}
      <FlagSwitch />
    </>
  );
}

function ZoomTool({ controller: { game } }: ControllerProps<Mines>) {
  const isOut = camera.isZoomedOut.value;
  const toggle = () => {
    const { width, height } = camera.view.peek();
    camera.toggleZoom(lastMoveIn(game) ?? { col: width / 2, row: height / 2 });
  };
  return (
    <Tool
      icon={isOut ? ZoomIn : ZoomOut}
      label={t(isOut ? "mines.closer" : "mines.whole")}
      onClick={toggle}
    />
  );
}

export function OddsTool({ controller }: ControllerProps<Mines>) {
  return (
    <Tool
      icon={Percent}
      label={t("mines.odds")}
      pressed={showsOdds(controller)}
      disabled={controller.racing.forbids("odds")}
      onClick={() => toggleOdds(controller)}
    />
  );
}

/** On a touch screen only a large board is worth the room that a map takes. */
export function Controls(props: ControllerProps<Mines>) {
  const isNeeded = camera.isLarge.value || (!isTouchScreen() && !camera.showsAll.value);
  return isNeeded ? <Navigator {...props} /> : null;
}

function FlagSwitch() {
  const toggle = () => {
    isFlagging.value = !isFlagging.value;
  };
  return (
    <button
      type="button"
      role="switch"
      class="tool mines-switch"
      aria-checked={isFlagging.value}
      aria-label={t("mines.switch")}
      onClick={toggle}
    >
      <span class="mines-switch-track">
        <Icon of={Shovel} />
        <Icon of={Flag} />
      </span>
      <span>{t(isFlagging.value ? "mines.switch.flag" : "mines.switch.dig")}</span>
    </button>
  );
}
