import { ChevronDown, Pause, Play } from "lucide";
import type { BoardProps, GameTypes, SessionProps } from "../definition.ts";
import { formatDay, formatDuration } from "../format.ts";
import { t } from "../i18n.ts";
import { switchPreference } from "../storage/preferences.ts";
import { Icon } from "../ui/icon.tsx";
import { useSeconds } from "../ui/use-seconds.ts";

export const showsClock = switchPreference("clock", true);

export function StatusLine<G extends GameTypes>(props: BoardProps<G>) {
  const { session, table, live } = props;
  const { Status, NewGame, levelName } = session.game;
  const level = table.level.value;
  const date = session.day && formatDay(session.day, { month: "short", day: "numeric" });
  const chooseLevel = () => {
    session.sheet.value = { label: () => t("action.newGame"), Sheet: NewGame };
  };
  return (
    <div class="status">
      <div class="status-row">
        <button
          type="button"
          class="chip level"
          title={t("action.chooseLevel")}
          onClick={chooseLevel}
        >
          <span>{date ? `${date} · ${levelName(level)}` : levelName(level)}</span>
          <span class="visually-hidden">{t("action.chooseLevel")}</span>
          <Icon of={ChevronDown} />
        </button>
        <div class="status-own">{Status && <Status {...props} />}</div>
        {live ? !session.isRemote && <ClockButton session={session} /> : <ReplayClock {...props} />}
      </div>
    </div>
  );
}

function ReplayClock<G extends GameTypes>({ table }: BoardProps<G>) {
  const { times, cursor } = table.record.value;
  return <span class="chip clock">{formatDuration(times[cursor - 1] ?? 0)}</span>;
}

function ClockButton<G extends GameTypes>({ session }: SessionProps<G>) {
  const isPaused = session.isPaused.value;
  const isOver = session.table.isOver.value;
  const toggle = () => {
    session.isPaused.value = !isPaused;
  };
  return (
    <div class="chip clock">
      {showsClock.value && <Timer session={session} />}
      {!isOver && (
        <button
          type="button"
          aria-label={t("clock.pause")}
          aria-pressed={isPaused}
          onClick={toggle}
        >
          <Icon of={isPaused ? Play : Pause} />
        </button>
      )}
    </div>
  );
}

function Timer<G extends GameTypes>({ session }: SessionProps<G>) {
  const seconds = useSeconds(() => Math.floor(session.elapsed / 1000), session.isClockRunning);
  return <span role="timer">{formatDuration(seconds * 1000)}</span>;
}
