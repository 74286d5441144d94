// A race without a board: before the start, on a projector, and for a racer who is out.

import { LogOut, SearchCheck, Settings } from "lucide";
import { useEffect } from "preact/hooks";
import { formatDuration } from "../../../i18n/format.ts";
import { describeFailure } from "../../../i18n/translate.ts";
import { CommonSettings } from "../../../pages/common-settings.tsx";
import type { GameTypes } from "../../../play/open-game.ts";
import { Button } from "../../../ui/buttons.tsx";
import { cue } from "../../../ui/feedback.ts";
import { Fresh } from "../../../ui/fresh.tsx";
import { HomeLink } from "../../../ui/home-link.tsx";
import { MenuEntry } from "../../../ui/menu-entry.tsx";
import "../../../ui/styles/cards.css";
import { useSeconds } from "../../../ui/use-seconds.ts";
import { shownName } from "../../names.tsx";
import type { Race } from "../race.ts";
import { t } from "../words.ts";
import { raceTitle } from "./beside-board.tsx";
import { Invitation } from "./invitation.tsx";
import type { RaceProps } from "./props.ts";
import "./race.css";
import { RacerList } from "./racer-list.tsx";
import { choiceOfRacer, HostSettings, HostStep, OwnName, SaveResults } from "./sheets.tsx";

/** The game that comes to light may be in another race, which then goes on. */
async function leave<G extends GameTypes>({ controller, race }: RaceProps<G>): Promise<void> {
  if (!(await controller.mayLeave())) return;
  const origin = controller.game.origin.peek();
  controller.racing.follow(origin.room === race.id ? { kind: "link" } : origin);
}

export function RaceScreen<G extends GameTypes>(props: RaceProps<G>) {
  const { definition, controller, participant, race } = props;
  const openSettings = () =>
    controller.dialogs.openSheet({
      label: () => t("menu.settings"),
      Sheet: () => [race.isHost && <HostSettings race={race} />, <CommonSettings />],
    });
  const isKnown = race.status.value && race.connection.presence.value && !participant.isJoining;
  return (
    <div class="screen race-screen">
      <header class="top">
        <HomeLink />
        <h1 class="title">{t(`game.${definition.id}`)}</h1>
        <MenuEntry icon={Settings} label={t("menu.settings")} onClick={openSettings} />
        <MenuEntry icon={LogOut} label={t("leave.action")} onClick={() => leave(props)} />
      </header>
      {isKnown ? (
        <Room {...props} />
      ) : (
        <main class="race-wait late">
          <p role="status">
            {t(race.connection.link.value === "lost" ? "race.lost" : "online.connecting")}
          </p>
        </main>
      )}
    </div>
  );
}

function Room<G extends GameTypes>(props: RaceProps<G>) {
  const { participant, race } = props;
  const { state } = race.status.value ?? {};
  const me = participant.entry.as === "projector" ? undefined : race.me.value;
  const isAboutToRace = state === "running" && me && !me.removed && !me.gave_up && me.time === null;
  if (state === "countdown" || isAboutToRace) {
    return <Countdown {...props} until={me ? race.delayOf(me) : 0} />;
  }
  const count = race.racers.value.length;
  return (
    <main
      class="race-room"
      data-state={state}
      data-projector={participant.entry.as === "projector" || undefined}
      data-guest={(me && !race.isHost) || undefined}
    >
      {state !== "over" && (
        <div class="card race-way-in">
          <Invitation race={race} />
        </div>
      )}
      <section
        class="card race-players"
        aria-label={t("race.players")}
        style={{ "--count": count }}
      >
        <header>
          <h2>{raceTitle(props)}</h2>
          {state === "running" ? <Clock race={race} /> : <p>{t("race.count", { count })}</p>}
        </header>
        <Notice {...props} />
        {state === "waiting" && me && <OwnName race={race} />}
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long list must scroll by keyboard */}
        <div class="race-list" tabIndex={0}>
          <RacerList
            race={race}
            onChoose={choiceOfRacer(props)}
            showsTrouble={race.isHost || !me}
          />
        </div>
      </section>
      <Fresh key={state} class="actions race-steps">
        <OwnSteps {...props} />
        <SaveResults race={race} />
        <HostStep {...props} />
      </Fresh>
    </main>
  );
}

function Notice<G extends GameTypes>({ participant, race }: RaceProps<G>) {
  const { state } = race.status.value ?? {};
  const me = race.me.value;
  const words = () => {
    if (race.connection.link.value === "lost") return t("race.lost");
    if (me?.removed) return t("error.room.removed");
    if (race.turnedAway.value && !me) return describeFailure(race.turnedAway.value);
    if (state === "over") return `${t("race.state.over")} ${t("race.replay.tip")}`;
    if (state !== "waiting") return undefined;
    if (race.isHost)
      return t(race.racers.value.length > (me ? 1 : 0) ? "race.wait.host" : "race.wait.alone");
    if (me === undefined || participant.entry.as === "projector") return t("race.wait");
    return `${t("race.youAre", { name: shownName(me.name) })} ${t("race.wait")}`;
  };
  return (
    <p class="race-notice" role="status">
      {words()}
    </p>
  );
}

function OwnSteps<G extends GameTypes>(props: RaceProps<G>) {
  const { controller, participant, race } = props;
  if (race.turnedAway.value && !race.me.value) {
    return <Button onClick={() => race.join()}>{t("action.tryAgain")}</Button>;
  }
  if (!participant.hasBoard.value) return null;
  return (
    <>
      <Button icon={SearchCheck} onClick={() => controller.openReplay()}>
        {t("replay.review")}
      </Button>
      <Button onClick={() => leave(props)}>{t("race.playOn")}</Button>
    </>
  );
}

function Clock({ race }: { race: Race }) {
  const seconds = useSeconds(() => Math.max(0, Math.floor(race.elapsed / 1000)), true);
  return <p role="timer">{formatDuration(1000 * seconds)}</p>;
}

/** To `until` milliseconds after the start. */
function Countdown<G extends GameTypes>({ until, ...props }: RaceProps<G> & { until: number }) {
  const { race } = props;
  const seconds = useSeconds(() => Math.max(1, Math.ceil((until - race.elapsed) / 1000)), true);
  useEffect(() => {
    if (seconds <= 3) cue("move");
  }, [seconds]);
  return (
    <main class="race-wait">
      <p class="race-countdown" role="timer" aria-live={seconds <= 3 ? "assertive" : undefined}>
        {seconds < 60 ? seconds : formatDuration(1000 * seconds)}
      </p>
      <p>
        {t(
          race.connection.link.value === "lost"
            ? "race.lost"
            : until > 0
              ? "race.behind"
              : "race.ready",
        )}
      </p>
      {seconds > 3 && <HostStep {...props} />}
    </main>
  );
}
