import { Flame, type IconNode, RotateCcw, SearchCheck, Share2, Trophy } from "lucide";
import type { VNode } from "preact";
import { range } from "../../../board/geometry.ts";
import type { ScreenProps } from "../../definition.ts";
import { formatDuration } from "../../i18n/format.ts";
import { t } from "../../i18n/translate.ts";
import { loadProgress, streaksOf } from "../../progress/daily/progress.ts";
import { type Achievement, achievementOf, isTimed } from "../../progress/results.ts";
import { useResults } from "../../progress/use-results.ts";
import { resultIdOf } from "../../storage/entry.ts";
import { hasHelp } from "../../storage/help.ts";
import { Button } from "../../ui/buttons.tsx";
import { Icon } from "../../ui/icon.tsx";
import { lazy } from "../../ui/lazy.tsx";
import { useAsync } from "../../ui/use-async.ts";
import type { GameTypes } from "../open-game.ts";
import { DAILY } from "../sheets/items.tsx";
import { ResultFrame } from "./result-frame.tsx";

const CONFETTI = 18;

const LessonOffer = lazy(
  async () => (await import("../../learn/screen/lesson-offer.tsx")).LessonOffer,
  "learn",
) as <G extends GameTypes>(props: ScreenProps<G>) => VNode;

/** Whether the game has given the player a Result, and what that achieved if it is the end on the board. */
function useOwnResult<G extends GameTypes>(
  { definition, controller: { game, isSolved } }: ScreenProps<G>,
  time: number,
): { isOwn: boolean } & Partial<Achievement> {
  const results = useResults(game) ?? [];
  const id = resultIdOf({ id: game.record.value.id, origin: game.origin.value });
  const result = results.find((result) => result.id === id);
  const isThisWin = isSolved && result?.elapsed === time;
  const achievement = isThisWin ? achievementOf(definition, result, results) : undefined;
  return { isOwn: result !== undefined, ...achievement };
}

export function ResultDialog<G extends GameTypes>(props: ScreenProps<G>) {
  const { definition, controller } = props;
  const { game, isSolved } = controller;
  const { ResultDetails, timeDecimals } = definition;
  const { elapsed, assisted, help, mode } = game.record.value;
  const { day, earlier = 0 } = game.origin.value;
  const time = elapsed + earlier;
  const { isOwn, isBest, rival, records = [] } = useOwnResult(props, time);
  // A game from a file that has no times was not played here.
  const isPlayed = isOwn || time > 0;
  const hasSolvedDay = day !== undefined && isSolved;
  const streak = useAsync(
    async () => (hasSolvedDay ? streaksOf(await loadProgress(definition.id)).current : 0),
    [game, hasSolvedDay],
  );
  const isFeat = isBest || records.length > 0 || (streak ?? 0) > 1;
  const notes = [
    rival !== undefined &&
      t(isBest ? "result.was" : "result.rival", { time: formatDuration(rival, timeDecimals) }),
    earlier >= 1000 && t("result.earlier", { time: formatDuration(earlier) }),
    assisted && isPlayed && t("result.assisted"),
    assisted && hasHelp(help, "undo") && t("result.again"),
  ].filter(Boolean);
  return (
    <ResultFrame
      controller={controller}
      title={isBest ? t("result.best") : definition.resultTitle(game)}
      hasTrophy={isBest}
      mood={isFeat ? "feat" : isSolved ? "solved" : undefined}
      isTimed={isTimed(definition, mode)}
      time={isPlayed ? formatDuration(time, timeDecimals) : undefined}
      notes={
        <>
          {streak ? <Badge icon={Flame} text={t("daily.inARow", { count: streak })} /> : null}
          {records.map((record) => (
            <Badge icon={Trophy} text={record} />
          ))}
          {notes.length > 0 && <p>{notes.join(" · ")}</p>}
          {isOwn && <LessonOffer {...props} />}
        </>
      }
    >
      {ResultDetails && <ResultDetails controller={controller} />}
      <NextSteps {...props} hasSolvedDay={hasSolvedDay} />
      {isFeat && (
        <div class="confetti" aria-hidden="true">
          {range(CONFETTI).map((piece) => (
            <i style={{ "--piece": piece }} />
          ))}
        </div>
      )}
    </ResultFrame>
  );
}

function Badge({ icon, text }: { icon: IconNode; text: string }) {
  return (
    <p class="result-badge">
      <Icon of={icon} />
      {text}
    </p>
  );
}

function NextSteps<G extends GameTypes>({
  definition: { words },
  controller,
  hasSolvedDay,
}: ScreenProps<G> & { hasSolvedDay: boolean }) {
  const again = hasSolvedDay ? (
    <Button icon={Share2} onClick={() => controller.dialogs.openSheet(DAILY)}>
      {t("menu.share")}
    </Button>
  ) : (
    <Button icon={RotateCcw} onClick={() => controller.restart()}>
      {words?.tryAgain?.() ?? t("action.tryAgain")}
    </Button>
  );
  return (
    <div class="actions result-actions">
      <Button icon={SearchCheck} onClick={() => controller.openReplay()}>
        {t("replay.review")}
      </Button>
      {!controller.isRemote && [
        again,
        <Button primary onClick={() => void controller.newGame()}>
          {words?.resultNewGame?.(controller.game) ?? t("action.newGame")}
        </Button>,
      ]}
    </div>
  );
}
