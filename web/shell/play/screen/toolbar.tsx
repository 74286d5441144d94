import { useSignalEffect } from "@preact/signals";
import { Ellipsis, Lightbulb, Redo2, RotateCcw, SearchCheck, Undo2 } from "lucide";
import type { ScreenProps } from "../../definition.ts";
import { t } from "../../i18n/translate.ts";
import { BackCloses } from "../../ui/back.ts";
import { Tool } from "../../ui/buttons.tsx";
import { isDesktop } from "../../ui/media.ts";
import { message } from "../../ui/messages.ts";
import type { ControllerProps } from "../game-controller.ts";
import type { GameTypes } from "../open-game.ts";

export function Toolbar<G extends GameTypes>({ definition, controller }: ScreenProps<G>) {
  const { Tools, MoreTools } = definition;
  const { isRemote, coach, dialogs } = controller;
  const { isMoreOpen } = dialogs;
  // The second row lies over the room for words, and gives way to them.
  useSignalEffect(() => {
    if (coach.state.value || message.value || dialogs.isResultOpen.value) isMoreOpen.value = false;
  });
  const toggleMore = () => {
    isMoreOpen.value = !isMoreOpen.value;
  };
  const isFolded = MoreTools !== undefined && !isDesktop();
  const seldom = !isRemote && <RedoAndRestart controller={controller} />;
  return (
    <div class="toolbar" inert={controller.isPaused.value}>
      <div class="tools">
        {!isRemote && <Undo controller={controller} />}
        {!MoreTools && seldom}
        {!isRemote && !controller.racing.forbids("hint") && (
          <HintOrReview controller={controller} />
        )}
        {Tools && <Tools controller={controller} />}
        {isFolded && (
          <Tool
            icon={Ellipsis}
            label={t("action.more")}
            expanded={isMoreOpen.value}
            onClick={toggleMore}
          />
        )}
      </div>
      {isFolded && isMoreOpen.value && <BackCloses close={toggleMore} />}
      {MoreTools && (!isFolded || isMoreOpen.value) && (
        <div class="tools" data-floating={isFolded || undefined}>
          {seldom}
          <MoreTools controller={controller} />
        </div>
      )}
    </div>
  );
}

function Undo<G extends GameTypes>({ controller }: ControllerProps<G>) {
  return (
    <Tool
      icon={Undo2}
      label={t("action.undo")}
      disabled={
        controller.game.isAtStart.value ||
        (controller.racing.entry.value && controller.game.isOver.value)
      }
      onClick={() => controller.undo()}
    />
  );
}

function RedoAndRestart<G extends GameTypes>({ controller }: ControllerProps<G>) {
  const race = controller.racing.race.value;
  return (
    <>
      <Tool
        icon={Redo2}
        label={t("action.redo")}
        disabled={controller.game.isAtEnd.value}
        onClick={() => controller.redo()}
      />
      {race ? (
        <race.Tool />
      ) : (
        <Tool icon={RotateCcw} label={t("action.restart")} onClick={() => controller.restart()} />
      )}
    </>
  );
}

/** The result has a Review of its own while it is open. */
function HintOrReview<G extends GameTypes>({ controller }: ControllerProps<G>) {
  return controller.game.isOver.value && !controller.dialogs.isResultOpen.value ? (
    <Tool icon={SearchCheck} label={t("replay.review")} onClick={() => controller.openReplay()} />
  ) : (
    <Tool
      icon={Lightbulb}
      label={t("hint.ask")}
      disabled={!controller.isPlayersTurn}
      onClick={() => controller.coach.advance()}
    />
  );
}
