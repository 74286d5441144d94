import { type IconNode, Lightbulb, Timer, Trophy } from "lucide";
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { formatDuration } from "../i18n/format.ts";
import { t } from "../i18n/translate.ts";
import { isAssisted, isSolved, type Result } from "../storage/entry.ts";
import { Icon } from "../ui/icon.tsx";
import type { Scoring } from "./scoring.ts";
import "./times.css";

/** Older ones are left to the statistics. */
const MOST_ROWS = 100;

type TimesProps = {
  title: string;
  /** Stands in place of an empty list. */
  whenEmpty: string;
  scoring: Scoring;
  /** Of one mode, newest first. */
  results: Result[];
  /** The time that gets the trophy. */
  best: number | undefined;
  /** A few words beside a win. */
  noteOf(win: Result): string | undefined;
};

/** Results, numbered from the oldest. A bar under each win shows its time against the slowest. */
export function Times({ title, whenEmpty, scoring, results, best, noteOf }: TimesProps) {
  const heading = useId();
  const rows = results.slice(0, MOST_ROWS);
  const slowest = Math.max(1, ...rows.filter(isSolved).map(({ elapsed }) => elapsed));
  return (
    <section class="times" aria-labelledby={heading}>
      <h2 id={heading}>{title}</h2>
      {rows.length === 0 && (
        <p class="times-none">
          <Icon of={Timer} />
          {whenEmpty}
        </p>
      )}
      <ol>
        {rows.map((result, index) => {
          const isWin = isSolved(result);
          const isBest = isWin && !isAssisted(result) && result.elapsed === best;
          return (
            <li
              key={result.id}
              data-kind={isBest ? "best" : isWin ? "won" : "lost"}
              style={{ "--share": isWin ? result.elapsed / slowest : 0 }}
            >
              <small>{results.length - index}</small>{" "}
              <b>{formatDuration(result.elapsed, scoring.timeDecimals)}</b>{" "}
              {isBest && <Mark icon={Trophy} label={t("statistics.best")} />}
              {isAssisted(result) && <Mark icon={Lightbulb} label={t("result.assisted")} />}
              <small>{isWin ? noteOf(result) : t("status.lost")}</small>
            </li>
          );
        })}
      </ol>
    </section>
  );
}

function Mark({ icon, label }: { icon: IconNode; label: string }) {
  return (
    <span role="img" aria-label={label} title={label}>
      <Icon of={icon} />
    </span>
  );
}

/** The figures of a desktop's panel, which scroll as one where it is low. */
export function Scores({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: with no control in it, it could not be scrolled by keyboard
    <section class="scrolls scores" aria-label={label} tabIndex={0}>
      {children}
    </section>
  );
}
