import { ChevronDown, Pause, Play } from "lucide";
import type { BoardProps, ControllerProps, GameTypes } from "../../definition.ts";
import { formatDay, formatDuration } from "../../i18n/format.ts";
import { t } from "../../i18n/translate.ts";
import { switchPreference } from "../../storage/preferences.ts";
import { Icon } from "../../ui/icon.tsx";
import { useSeconds } from "../../ui/use-seconds.ts";

export const showsClock = switchPreference("clock", true);

export function StatusLine<G extends GameTypes>(props: BoardProps<G>) {
  const { controller, game, live } = props;
  const { Status, NewGame, levelName } = controller.definition;
  const level = game.level.value;
  const date = controller.day && formatDay(controller.day, { month: "short", day: "numeric" });
  const chooseLevel = () => {
    controller.sheet.value = { label: () => t("action.newGame"), Sheet: NewGame };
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
        {live ? (
          !controller.isRemote && <ClockButton controller={controller} />
        ) : (
          <ReplayClock {...props} />
        )}
      </div>
    </div>
  );
}

function ReplayClock<G extends GameTypes>({ game }: BoardProps<G>) {
  const { times, cursor } = game.record.value;
  return <span class="chip clock">{formatDuration(times[cursor - 1] ?? 0)}</span>;
}

function ClockButton<G extends GameTypes>({ controller }: ControllerProps<G>) {
  const isPaused = controller.isPaused.value;
  const isOver = controller.game.isOver.value;
  const toggle = () => {
    controller.isPaused.value = !isPaused;
  };
  return (
    <div class="chip clock">
      {showsClock.value && <Timer controller={controller} />}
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

function Timer<G extends GameTypes>({ controller }: ControllerProps<G>) {
  const seconds = useSeconds(
    () => Math.floor(controller.elapsed / 1000),
    controller.isClockRunning,
  );
  return <span role="timer">{formatDuration(seconds * 1000)}</span>;
}
