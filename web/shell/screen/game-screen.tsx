import { Play } from "lucide";
import type { BoardProps, GameTypes, SessionProps, Shown } from "../definition.ts";
import { t } from "../i18n.ts";
import type { Session } from "../session.ts";
import { Button } from "../ui/buttons.tsx";
import { Notices } from "../ui/notices.tsx";
import { Sheet } from "../ui/sheet.tsx";
import { CoachLine } from "./coach-line.tsx";
import { Header } from "./header.tsx";
import { ReplayPanel } from "./replay-panel.tsx";
import { ResultDialog } from "./result-dialog.tsx";
import { useShortcuts } from "./shortcuts.ts";
import { StatusLine } from "./status-line.tsx";
import { Toolbar } from "./toolbar.tsx";

export function GameScreen<G extends GameTypes>({ session }: SessionProps<G>) {
  useShortcuts(session);
  const { Board } = session.game;
  const replay = session.replay.value;
  const table = replay?.table ?? session.table;
  const board: BoardProps<G> = { session, table, live: !replay, shown: shownOn(session) };
  const isPaused = session.isPaused.value;
  return (
    <>
      <div class="screen">
        <Header session={session} />
        <main
          class="play"
          data-long={(board.shown && session.game.isLong?.(board.shown)) || undefined}
        >
          <StatusLine {...board} />
          <div
            class="stage"
            aria-busy={session.isDealing.value}
            data-paused={isPaused || undefined}
          >
            <div class="stage-board" inert={isPaused}>
              <Board key={table} {...board} />
            </div>
            {isPaused && <PauseCover session={session} />}
          </div>
          {replay ? <ReplayPanel session={session} replay={replay} /> : <Panel session={session} />}
        </main>
      </div>
      <OpenSheet session={session} />
      <Notices />
    </>
  );
}

function shownOn<G extends GameTypes>({ replay, coach }: Session<G>): Shown<G> | undefined {
  const overlay = replay.value?.mark.value?.overlay;
  if (overlay !== undefined) return { overlay, step: "why" };
  const coaching = coach.state.value;
  if (coaching === undefined || coaching.step === "thinking") return undefined;
  return { overlay: coaching.hint.overlay, step: coaching.step };
}

function Panel<G extends GameTypes>({ session }: SessionProps<G>) {
  const { Controls } = session.game;
  const isResultOpen = session.isResultOpen.value;
  return (
    <div class="panel">
      {isResultOpen ? <ResultDialog session={session} /> : <CoachLine session={session} />}
      <Toolbar session={session} />
      {Controls && (
        <div class="controls" hidden={isResultOpen} inert={session.isPaused.value}>
          <Controls session={session} />
        </div>
      )}
    </div>
  );
}

function PauseCover<G extends GameTypes>({ session }: SessionProps<G>) {
  const resume = () => {
    session.isPaused.value = false;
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

function OpenSheet<G extends GameTypes>({ session }: SessionProps<G>) {
  const open = session.sheet.value;
  if (open === undefined) return null;
  const close = () => {
    session.sheet.value = undefined;
  };
  return (
    <Sheet title={open.label()} onClose={close}>
      <open.Sheet session={session} close={close} />
    </Sheet>
  );
}
