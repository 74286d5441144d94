import { Flag, Percent, Shovel } from "lucide";
import type { BoardProps } from "../../shell/definition.ts";
import type { ControllerProps } from "../../shell/play/game-controller.ts";
import { Tool } from "../../shell/ui/buttons.tsx";
import { Icon } from "../../shell/ui/icon.tsx";
import { Mine } from "./board/glyphs.tsx";
import { showsOdds, toggleOdds } from "./coach/odds.ts";
import { isFlagging } from "./input/moves.ts";
import "./panels.css";
import type { Mines } from "./protocol.ts";
import { t } from "./words.ts";

export function Counter({ game }: BoardProps<Mines>) {
  return (
    <span class="chip mines-counter" title={t("mines.counter")}>
      <Mine />
      <span class="visually-hidden">{t("mines.counter")}: </span>
      {game.frame.value.summary.counter}
    </span>
  );
}

export function Tools({ controller }: ControllerProps<Mines>) {
  return (
    <>
      <Tool
        icon={Percent}
        label={t("mines.odds")}
        pressed={showsOdds(controller)}
        onClick={() => toggleOdds(controller)}
      />
      <FlagSwitch />
    </>
  );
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
