import { Lightbulb, Redo2, RotateCcw, Undo2 } from "lucide";
import type { ControllerProps, GameTypes } from "../../definition.ts";
import { t } from "../../i18n/translate.ts";
import { Tool } from "../../ui/buttons.tsx";

export function Toolbar<G extends GameTypes>({ controller }: ControllerProps<G>) {
  const { Tools } = controller.definition;
  return (
    <div class="tools" inert={controller.isPaused.value}>
      {!controller.isRemote && <CommonTools controller={controller} />}
      {Tools && <Tools controller={controller} />}
    </div>
  );
}

function CommonTools<G extends GameTypes>({ controller }: ControllerProps<G>) {
  const { hint } = controller.definition;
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
      {hint && (
        <Tool
          icon={Lightbulb}
          label={t("hint.ask")}
          disabled={!controller.isPlayersTurn}
          onClick={() => controller.coach.advance()}
        />
      )}
    </>
  );
}
