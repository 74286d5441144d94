import { Play } from "lucide";
import type { BoardProps, ControllerProps, GameTypes, Shown } from "../../definition.ts";
import { t } from "../../i18n/translate.ts";
import { Button } from "../../ui/buttons.tsx";
import { Notices } from "../../ui/notices.tsx";
import { Sheet } from "../../ui/sheet.tsx";
import type { GameController } from "../game-controller.ts";
import { CoachLine } from "./coach-line.tsx";
import { Header } from "./header.tsx";
import { ReplayPanel } from "./replay-panel.tsx";
import { ResultDialog } from "./result-dialog.tsx";
import { useShortcuts } from "./shortcuts.ts";
import { StatusLine } from "./status-line.tsx";
import { Toolbar } from "./toolbar.tsx";

export function GameScreen<G extends GameTypes>({ controller }: ControllerProps<G>) {
  useShortcuts(controller);
  const { Board } = controller.definition;
  const replay = controller.replay.value;
  const game = replay?.game ?? controller.game;
  const board: BoardProps<G> = { controller, game, live: !replay, shown: shownOn(controller) };
  const isPaused = controller.isPaused.value;
  return (
    <>
      <div class="screen">
        <Header controller={controller} />
        <main
          class="play"
          data-long={(board.shown && controller.definition.isLong?.(board.shown)) || undefined}
        >
          <StatusLine {...board} />
          <div
            class="stage"
            aria-busy={controller.isDealing.value}
            data-paused={isPaused || undefined}
          >
            <div class="stage-board" inert={isPaused}>
              <Board key={game} {...board} />
            </div>
            {isPaused && <PauseCover controller={controller} />}
          </div>
          {replay ? (
            <ReplayPanel controller={controller} replay={replay} />
          ) : (
            <Panel controller={controller} />
          )}
        </main>
      </div>
      <OpenSheet controller={controller} />
      <Notices />
    </>
  );
}

function shownOn<G extends GameTypes>({ replay, coach }: GameController<G>): Shown<G> | undefined {
  const overlay = replay.value?.mark.value?.overlay;
  if (overlay !== undefined) return { overlay, step: "why" };
  const coaching = coach.state.value;
  if (coaching === undefined || coaching.step === "thinking") return undefined;
  return { overlay: coaching.hint.overlay, step: coaching.step };
}

function Panel<G extends GameTypes>({ controller }: ControllerProps<G>) {
  const { Controls } = controller.definition;
  const isResultOpen = controller.isResultOpen.value;
  return (
    <div class="panel">
      {isResultOpen ? (
        <ResultDialog controller={controller} />
      ) : (
        <CoachLine controller={controller} />
      )}
      <Toolbar controller={controller} />
      {Controls && (
        <div class="controls" hidden={isResultOpen} inert={controller.isPaused.value}>
          <Controls controller={controller} />
        </div>
      )}
    </div>
  );
}

function PauseCover<G extends GameTypes>({ controller }: ControllerProps<G>) {
  const resume = () => {
    controller.isPaused.value = false;
  };
  return (
    <div class="pause-cover">
      <p>{t("clock.paused")}</p>
      <Button primary icon={Play} onClick={resume}>
        {t("clock.resume")}
      </Button>
    </div>
  );
}

function OpenSheet<G extends GameTypes>({ controller }: ControllerProps<G>) {
  const open = controller.sheet.value;
  if (open === undefined) return null;
  const close = () => {
    controller.sheet.value = undefined;
  };
  return (
    <Sheet title={open.label()} onClose={close}>
      <open.Sheet controller={controller} close={close} />
    </Sheet>
  );
}
