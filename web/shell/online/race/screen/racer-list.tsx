import { Hourglass, Lightbulb, WifiOff } from "lucide";
import { formatDuration, formatPercent } from "../../../i18n/format.ts";
import { Icon } from "../../../ui/icon.tsx";
import { useSeconds } from "../../../ui/use-seconds.ts";
import { shownName } from "../../names.tsx";
import type { Racer } from "../protocol.ts";
import type { Race } from "../race.ts";
import { isRacing, standingsOf } from "../standings.ts";
import { t } from "../words.ts";
import "./racers.css";

/** Milliseconds without progress after which the host sees a racer as stuck. */
const STUCK_AFTER = 60_000;

type ListProps = {
  race: Race;
  /** Makes each racer a button. */
  onChoose?: (racer: Racer) => void;
  /** For whoever oversees the race: marks those who are stuck. */
  showsTrouble?: boolean;
};

/** For an overseer those who are still racing keep their order, so that a name is easy to find. */
function inOrder(racers: Racer[], isWaiting: boolean, isWatching: boolean): Racer[] {
  if (isWaiting) return racers.toSorted((a, b) => b.score - a.score);
  const standings = standingsOf(racers);
  return isWatching
    ? [...standings.filter(({ place }) => place), ...racers.filter(({ place }) => !place)]
    : standings;
}

export function RacerList({ race, onChoose, showsTrouble }: ListProps) {
  const { state } = race.status.value ?? {};
  const racers = race.racers.value;
  const isWatching = showsTrouble === true && state === "running";
  useSeconds(() => (isWatching ? Math.floor(race.elapsed / 5000) : 0), isWatching);
  return (
    <ol class="racers" aria-label={t("race.players")} data-state={state}>
      {inOrder(racers, state === "waiting", isWatching).map((racer) => {
        const idle = race.elapsed - Math.max(racer.advanced, race.delayOf(racer));
        const isStuck = isWatching && isRacing(racer) && idle > STUCK_AFTER;
        const row = <Row race={race} racer={racer} isStuck={isStuck} />;
        return (
          <li
            key={racer.player}
            aria-current={racer === race.me.value}
            data-stuck={isStuck || undefined}
          >
            {onChoose ? (
              <button type="button" class="racer" onClick={() => onChoose(racer)}>
                {row}
              </button>
            ) : (
              <div class="racer">{row}</div>
            )}
          </li>
        );
      })}
    </ol>
  );
}

function Row({ race, racer, isStuck }: { race: Race; racer: Racer; isStuck: boolean }) {
  const { state, round = 1 } = race.status.value ?? {};
  const hasBegun = state === "running" || state === "over";
  const presence = race.connection.presence.value;
  const isAway =
    race.isHost && state !== "over" && isRacing(racer) && !presence?.online[racer.player];
  return (
    <>
      {hasBegun && (
        <b class="racer-place" data-place={racer.place ?? undefined}>
          {racer.place ?? (isStuck && <Icon of={Hourglass} />)}
        </b>
      )}
      <span class="racer-name">
        <bdi>{shownName(racer.name)}</bdi>{" "}
        {racer === race.me.value && <em class="tag">{t("race.you")}</em>}
        {racer.helped && (
          <span
            role="img"
            aria-label={t("result.assisted")}
            title={t("result.assisted")}
            data-helped
          >
            <Icon of={Lightbulb} />
          </span>
        )}
        {isAway && (
          <span role="img" aria-label={t("race.away")} title={t("race.away")}>
            <Icon of={WifiOff} />
          </span>
        )}
      </span>
      <span class="racer-figure">
        {isStuck && <em>{t("race.stuck")} </em>}
        {hasBegun ? figureOf(racer) : <HeadStart racer={racer} />}
      </span>
      {(round > 1 || state === "over") && (
        <small class="racer-score">
          <b>{racer.score}</b> {t("race.points.unit", { count: racer.score })}
        </small>
      )}
      {hasBegun && <i class="racer-bar" style={{ "--done": racer.progress }} />}
    </>
  );
}

function figureOf({ time, gave_up, progress }: Racer): string {
  if (time !== null) return formatDuration(time, 1);
  return gave_up ? t("games.givenUp") : formatPercent(progress);
}

function HeadStart({ racer: { head_start } }: { racer: Racer }) {
  return head_start > 0
    ? t("race.headStart.has", { time: formatDuration(1000 * head_start) })
    : null;
}
