import { Play } from "lucide";
import type { VNode } from "preact";
import type { BoardProps, ScreenProps } from "../../definition.ts";
import { t } from "../../i18n/translate.ts";
import { Button } from "../../ui/buttons.tsx";
import { lazy, soon } from "../../ui/lazy.tsx";
import { isDesktop } from "../../ui/media.ts";
import { Notices } from "../../ui/notices.tsx";
import type { ControllerProps, GameController } from "../game-controller.ts";
import type { GameTypes, Shown } from "../open-game.ts";
import { CoachLine } from "./coach-line.tsx";
import { Header } from "./header.tsx";
import { LeaveGuard } from "./leave-guard.tsx";
import { OpenDialogs } from "./open-dialogs.tsx";
import { PlayArea } from "./play-area.tsx";
import { useShortcuts } from "./shortcuts.ts";
import { StatusLine } from "./status-line.tsx";
import { Toolbar } from "./toolbar.tsx";

// A lazy component cannot stay generic, so its type is given back to it.
type Part = <G extends GameTypes>(props: ScreenProps<G>) => VNode;
const ResultDialog = soon(async () => (await import("./result-dialog.tsx")).ResultDialog) as Part;
const ReplayPanel = soon(async () => (await import("./replay-panel.tsx")).ReplayPanel) as Part;

const LearnScreen = lazy(
  async () => (await import("../../learn/screen/learn-screen.tsx")).LearnScreen,
  "learn",
) as Part;

export function GameScreen<G extends GameTypes>(props: ScreenProps<G>) {
  const { controller } = props;
  return (
    <>
      <Screen {...props} />
      <LeaveGuard controller={controller} />
      <OpenDialogs controller={controller} />
      <Notices />
    </>
  );
}

function Screen<G extends GameTypes>(props: ScreenProps<G>) {
  const { learning, racing, replay } = props.controller;
  if (learning.isOpen.value) return <LearnScreen {...props} />;
  if (!racing.coversBoard || replay.value) return <PlayScreen {...props} />;
  const race = racing.race.value;
  return race ? <race.Screen /> : null;
}

function PlayScreen<G extends GameTypes>(props: ScreenProps<G>) {
  const { definition, controller } = props;
  useShortcuts(props);
  const { Board } = definition;
  const replay = controller.replay.value;
  const game = replay?.game ?? controller.game;
  const board: BoardProps<G> = { controller, game, live: !replay, shown: shownOn(controller) };
  const isPaused = controller.isPaused.value;
  const closeMore = () => {
    controller.dialogs.isMoreOpen.value = false;
  };
  return (
    <div class="screen">
      <Header {...props} />
      <PlayArea definition={definition} game={game}>
        <StatusLine definition={definition} {...board} />
        <div class="stage" aria-busy={controller.isLoading} data-paused={isPaused || undefined}>
          <div class="stage-board" inert={isPaused} onPointerDownCapture={closeMore}>
            <Board key={game} {...board} />
          </div>
          {isPaused && <PauseCover controller={controller} />}
        </div>
        <Panel {...props} board={board} />
      </PlayArea>
    </div>
  );
}

function shownOn<G extends GameTypes>({ replay, coach }: GameController<G>): Shown<G> | undefined {
  const overlay = replay.value?.mark.value?.overlay;
  if (overlay !== undefined) return { overlay, step: "why" };
  const state = coach.state.value;
  if (state === undefined || state.step === "thinking") return undefined;
  return { overlay: state.hint.overlay, step: state.step };
}

function Panel<G extends GameTypes>({
  board,
  ...props
}: ScreenProps<G> & { board: BoardProps<G> }) {
  const { controller } = props;
  const { Side, Controls } = props.definition;
  const isPaused = controller.isPaused.value;
  const race = controller.racing.race.value;
  const side = (race ?? Side) && isDesktop() && (
    <div class="side" inert={isPaused}>
      {race ? <race.Side /> : Side && <Side {...board} />}
    </div>
  );
  if (!board.live) {
    return (
      <section key={board.game} class="panel replay" aria-label={t("menu.replay")}>
        {side}
        <ReplayPanel {...props} />
      </section>
    );
  }
  const isResultOpen = controller.dialogs.isResultOpen.value;
  return (
    <div class="panel">
      {isResultOpen && (race ? <race.Result /> : <ResultDialog {...props} />)}
      {side}
      {!isResultOpen && <CoachLine {...props} />}
      <Toolbar {...props} />
      {Controls && (
        <div class="controls" hidden={isResultOpen} inert={isPaused}>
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
