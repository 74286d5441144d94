import { Lightbulb, Redo2, RotateCcw, Undo2 } from "lucide";
import type { GameTypes, SessionProps } from "../definition.ts";
import { t } from "../i18n.ts";
import { Tool } from "../ui/buttons.tsx";

export function Toolbar<G extends GameTypes>({ session }: SessionProps<G>) {
  const { Tools } = session.game;
  return (
    <div class="tools" inert={session.isPaused.value}>
      {!session.isRemote && <CommonTools session={session} />}
      {Tools && <Tools session={session} />}
    </div>
  );
}

function CommonTools<G extends GameTypes>({ session }: SessionProps<G>) {
  const { hint } = session.game;
  const { isAtStart, isAtEnd } = session.table;
  return (
    <>
      <Tool
        icon={Undo2}
        label={t("action.undo")}
        disabled={isAtStart.value}
        onClick={() => session.undo()}
      />
      <Tool
        icon={Redo2}
        label={t("action.redo")}
        disabled={isAtEnd.value}
        onClick={() => session.redo()}
      />
      <Tool icon={RotateCcw} label={t("action.restart")} onClick={() => session.restart()} />
      {hint && (
        <Tool
          icon={Lightbulb}
          label={t("hint.ask")}
          disabled={!session.isPlayersTurn}
          onClick={() => session.coach.advance()}
        />
      )}
    </>
  );
}
