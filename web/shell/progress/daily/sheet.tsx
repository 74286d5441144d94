import { Play } from "lucide";
import type { Scoring } from "../../definition.ts";
import { formatDay, formatDuration } from "../../i18n/format.ts";
import { t } from "../../i18n/translate.ts";
import { linkTo } from "../../play/links.ts";
import type { Entry } from "../../storage/entry.ts";
import { Button } from "../../ui/buttons.tsx";
import { CopyField } from "../../ui/fields.tsx";
import { useAsync } from "../../ui/use-async.ts";
import { Calendar } from "./calendar.tsx";
import "./daily.css";
import { type Day, today } from "../../i18n/days.ts";
import { isSolved, loadProgress, streaksOf } from "./progress.ts";
import { Streaks } from "./streaks.tsx";

/** It tells how it went, and nothing of the board. */
function resultText(
  definition: Scoring,
  day: Day,
  { elapsed, assisted }: Entry,
  streak: number,
): string {
  const title = ["Quadrille", t(`game.${definition.id}`), formatDay(day, { dateStyle: "medium" })];
  const figures = [
    `✅ ${formatDuration(elapsed, definition.timeDecimals)}`,
    t(assisted ? "result.assisted" : "daily.unassisted"),
    streak > 1 && `🔥 ${t("daily.inARow", { count: streak })}`,
  ];
  const lines = [title, figures].map((parts) => parts.filter(Boolean).join(" · "));
  return [...lines, linkTo(`daily=${day}`)].join("\n");
}

type DailyProps = {
  controller: { definition: Scoring; day: Day | undefined; playDaily(day: Day): Promise<void> };
  close: () => void;
};

export function DailySheet({ controller, close }: DailyProps) {
  const { definition, day: onTheBoard } = controller;
  const progress = useAsync(() => loadProgress(definition.id), []);
  if (progress === undefined) return null;
  const play = (day: Day) => {
    close();
    void controller.playDaily(day);
  };
  const solved = [onTheBoard, today()].find((day) => day && isSolved(progress, day));
  const win = solved && progress.get(solved);
  const streak = solved === today() ? streaksOf(progress).current : 0;
  return (
    <>
      {!isSolved(progress, today()) && (
        <Button primary icon={Play} onClick={() => play(today())}>
          {t(progress.has(today()) ? "daily.continue" : "daily.play")}
        </Button>
      )}
      {win && (
        <CopyField label={t("daily.result")} text={resultText(definition, solved, win, streak)} />
      )}
      <Streaks progress={progress} />
      <Calendar progress={progress} around={onTheBoard ?? today()} onChoose={play} />
    </>
  );
}
