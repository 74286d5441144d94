import { Play } from "lucide";
import type { BoardProps, ScreenProps, Shown } from "../../definition.ts";
import { t } from "../../i18n/translate.ts";
import { Button } from "../../ui/buttons.tsx";
import { Notices } from "../../ui/notices.tsx";
import type { ControllerProps, GameController } from "../game-controller.ts";
import type { GameTypes } from "../open-game.ts";
import { CoachLine } from "./coach-line.tsx";
import { Header } from "./header.tsx";
import { LeaveGuard } from "./leave-guard.tsx";
import { OpenDialogs } from "./open-dialogs.tsx";
import { ReplayPanel } from "./replay-panel.tsx";
import { ResultDialog } from "./result-dialog.tsx";
import { useShortcuts } from "./shortcuts.ts";
import { StatusLine } from "./status-line.tsx";
import { Toolbar } from "./toolbar.tsx";

export function GameScreen<G extends GameTypes>(props: ScreenProps<G>) {
  const { definition, controller } = props;
  useShortcuts(props);
  const { Board } = definition;
  const replay = controller.replay.value;
  const game = replay?.game ?? controller.game;
  const board: BoardProps<G> = { controller, game, live: !replay, shown: shownOn(controller) };
  const isPaused = controller.isPaused.value;
  return (
    <>
      <div class="screen">
        <Header {...props} />
        <main
          class="play"
          data-long={(board.shown && definition.isLong?.(board.shown)) || undefined}
        >
          <StatusLine definition={definition} {...board} />
          <div class="stage" aria-busy={controller.isLoading} data-paused={isPaused || undefined}>
            <div class="stage-board" inert={isPaused}>
              <Board key={game} {...board} />
            </div>
            {isPaused && <PauseCover controller={controller} />}
          </div>
          {replay ? <ReplayPanel {...props} replay={replay} /> : <Panel {...props} />}
        </main>
      </div>
      <LeaveGuard controller={controller} />
      <OpenDialogs controller={controller} />
      <Notices />
    </>
  );
}

function shownOn<G extends GameTypes>({ replay, coach }: GameController<G>): Shown<G> | undefined {
  const overlay = replay.value?.mark.value?.overlay;
  if (overlay !== undefined) return { overlay, step: "why" };
  const state = coach.state.value;
  if (state === undefined || state.step === "thinking") return undefined;
  return { overlay: state.hint.overlay, step: state.step };
}

function Panel<G extends GameTypes>(props: ScreenProps<G>) {
  const {
    definition: { Controls },
    controller,
  } = props;
  const isResultOpen = controller.dialogs.isResultOpen.value;
  return (
    <div class="panel">
      {isResultOpen ? <ResultDialog {...props} /> : <CoachLine {...props} />}
      <Toolbar {...props} />
      {Controls && (
        <div class="controls" hidden={isResultOpen} inert={controller.isPaused.value}>
          <Controls controller={controller} />
        </div>
      )}
    </div>
  );
}

function PauseCover<G extends GameTypes>({ controller }: ControllerProps<G>) {
  return (
    <div class="pause-cover">
      <p>{t("clock.paused")}</p>
      <Button primary icon={Play} onClick={() => controller.pause(false)}>
        {t("clock.resume")}
      </Button>
    </div>
  );
}
