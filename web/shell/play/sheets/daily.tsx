import type { ReadonlySignal } from "@preact/signals";
import { Play } from "lucide";
import type { Origin } from "../../../engine/protocol.ts";
import type { Day } from "../../i18n/days.ts";
import { today } from "../../i18n/days.ts";
import { formatDay, formatDuration } from "../../i18n/format.ts";
import { t } from "../../i18n/translate.ts";
import { Calendar } from "../../progress/daily/calendar.tsx";
import { loadBegunDays, loadProgress, streaksOf } from "../../progress/daily/progress.ts";
import { Streaks } from "../../progress/daily/streaks.tsx";
import type { Scoring } from "../../progress/scoring.ts";
import type { Result } from "../../storage/entry.ts";
import { isAssisted } from "../../storage/entry.ts";
import { Button } from "../../ui/buttons.tsx";
import { CopyField, ShareButton } from "../../ui/sharing.tsx";
import { useAsync } from "../../ui/use-async.ts";
import { linkTo } from "../links.ts";
import "../../progress/daily/daily.css";

/** It tells how it went, and nothing of the board. */
function resultText(scoring: Scoring, day: Day, win: Result, streak: number): string {
  const title = ["Quadrille", t(`game.${scoring.id}`), formatDay(day, { dateStyle: "medium" })];
  const figures = [
    `✅ ${formatDuration(win.elapsed, scoring.timeDecimals)}`,
    t(isAssisted(win) ? "result.assisted" : "daily.unassisted"),
    streak > 1 && `🔥 ${t("daily.inARow", { count: streak })}`,
  ];
  const lines = [title, figures].map((parts) => parts.filter(Boolean).join(" · "));
  return [...lines, linkTo(`daily=${day}`)].join("\n");
}

type DailyProps = {
  controller: {
    rules: Scoring;
    game: { origin: ReadonlySignal<Origin> };
    playDaily(day: Day): Promise<void>;
  };
  close: () => void;
};

export function DailySheet({ controller, close }: DailyProps) {
  const { rules } = controller;
  const onTheBoard = controller.game.origin.value.day;
  const loaded = useAsync(() => Promise.all([loadProgress(rules.id), loadBegunDays(rules.id)]), []);
  if (loaded === undefined) return null;
  const [progress, begun] = loaded;
  const play = (day: Day) => {
    close();
    void controller.playDaily(day);
  };
  const solved = [onTheBoard, today()].find((day) => day && progress.has(day));
  const win = solved && progress.get(solved);
  const streak = solved === today() ? streaksOf(progress).current : 0;
  const text = win && resultText(rules, solved, win, streak);
  return (
    <>
      {!progress.has(today()) && (
        <Button primary icon={Play} onClick={() => play(today())}>
          {t(begun.has(today()) ? "daily.continue" : "daily.play")}
        </Button>
      )}
      {text && [<CopyField label={t("daily.result")} text={text} />, <ShareButton text={text} />]}
      <Streaks progress={progress} />
      <Calendar progress={progress} begun={begun} around={onTheBoard ?? today()} onChoose={play} />
    </>
  );
}
