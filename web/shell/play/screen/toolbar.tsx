import { Lightbulb, Redo2, RotateCcw, Undo2 } from "lucide";
import type { ScreenProps } from "../../definition.ts";
import { t } from "../../i18n/translate.ts";
import { Tool } from "../../ui/buttons.tsx";
import type { ControllerProps } from "../game-controller.ts";
import type { GameTypes } from "../open-game.ts";

export function Toolbar<G extends GameTypes>({ definition, controller }: ScreenProps<G>) {
  const { Tools } = definition;
  return (
    <div class="tools" inert={controller.isPaused.value}>
      {!controller.isRemote && <CommonTools controller={controller} />}
      {Tools && <Tools controller={controller} />}
    </div>
  );
}

function CommonTools<G extends GameTypes>({ controller }: ControllerProps<G>) {
  const { isAtStart, isAtEnd } = controller.game;
  return (
    <>
      <Tool
        icon={Undo2}
        label={t("action.undo")}
        disabled={isAtStart.value}
        onClick={() => controller.undo()}
      />
      <Tool
        icon={Redo2}
        label={t("action.redo")}
        disabled={isAtEnd.value}
        onClick={() => controller.redo()}
      />
      <Tool icon={RotateCcw} label={t("action.restart")} onClick={() => controller.restart()} />

      <Tool
        icon={Lightbulb}
        label={t("hint.ask")}
        disabled={!controller.isPlayersTurn}
        onClick={() => controller.coach.advance()}
      />
    </>
  );
}
