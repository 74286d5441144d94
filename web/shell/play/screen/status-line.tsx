import { ChevronDown, Lightbulb, Pause, Play } from "lucide";
import type { BoardProps, ScreenProps } from "../../definition.ts";
import { formatDay, formatDuration } from "../../i18n/format.ts";
import { t } from "../../i18n/translate.ts";
import { Icon } from "../../ui/icon.tsx";
import { useSeconds } from "../../ui/use-seconds.ts";
import { WholeWords } from "../../ui/whole-words.tsx";
import type { ControllerProps } from "../game-controller.ts";
import type { GameTypes } from "../open-game.ts";
import { showsClock } from "../preferences.ts";

/** Characters that two lines of a narrow status are sure to hold. */
const LONG_NAME = 26;

export function StatusLine<G extends GameTypes>({
  definition,
  ...props
}: ScreenProps<G> & BoardProps<G>) {
  const { controller, live } = props;
  const { Status } = definition;
  const race = controller.racing.race.value;
  return (
    <div class="status">
      <div class="status-row">
        {race ? <race.Status /> : <ModeButton definition={definition} {...props} />}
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

function ModeButton<G extends GameTypes>({
  definition,
  controller,
  game,
}: ScreenProps<G> & BoardProps<G>) {
  const { NewGame, modeName } = definition;
  const { day } = controller.game.origin.value;
  const name = modeName(game.mode.value);
  const date = day && formatDay(day, { month: "short", day: "numeric" });
  const title = date ? `${date} · ${name}` : name;
  const chooseMode = () =>
    controller.dialogs.openSheet({ label: () => t("action.newGame"), Sheet: NewGame });
  return (
    <button type="button" class="chip level" title={t("action.chooseLevel")} onClick={chooseMode}>
      <span data-long={title.length > LONG_NAME || undefined}>
        <WholeWords text={title} />
      </span>
      <span class="visually-hidden">{t("action.chooseLevel")}</span>
      <Icon of={ChevronDown} />
    </button>
  );
}

function ReplayClock<G extends GameTypes>({ game }: BoardProps<G>) {
  const { times, cursor } = game.record.value;
  return <span class="chip clock">{formatDuration(times[cursor - 1] ?? 0)}</span>;
}

function ClockButton<G extends GameTypes>({ controller }: ControllerProps<G>) {
  const isPaused = controller.isPaused.value;
  const isOver = controller.game.isOver.value;
  return (
    <div class="chip clock">
      {controller.game.isAssisted.value && !isOver && (
        <span class="assisted-mark" role="img" aria-label={t("help.taken")} title={t("help.taken")}>
          <Icon of={Lightbulb} />
        </span>
      )}
      {showsClock.value && <Timer controller={controller} />}
      {!isOver && !controller.racing.underWay && (
        <button
          type="button"
          aria-label={t("clock.pause")}
          aria-pressed={isPaused}
          onClick={() => controller.pause(!isPaused)}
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
