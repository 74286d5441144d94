// Small charts, drawn in percent of their box so that they fit any width.

import { clamp, range } from "../../../board/geometry.ts";
import { addDays, dayOf, today } from "../../i18n/days.ts";
import { formatDay } from "../../i18n/format.ts";
import { t } from "../../i18n/translate.ts";
import type { Result } from "../../storage/entry.ts";
import { isAssisted } from "../../storage/entry.ts";
import { runningMeans } from "./trend.ts";

const LATEST_GAMES = 50;
const LATEST_DAYS = 30;
const SMOOTHING = 5;

type TrendProps = {
  /** Oldest first. */
  values: number[];
  format: (value: number) => string;
  caption: (count: number) => string;
  /** Times get a dot each, and a scale that fits them. Wins show only as their running share. */
  areTimes: boolean;
};

export function Trend({ values, format, caption, areTimes }: TrendProps) {
  const shown = values.slice(-LATEST_GAMES);
  if (shown.length < 2) return null;
  const means = runningMeans(values, areTimes ? SMOOTHING : 2 * SMOOTHING).slice(-LATEST_GAMES);
  const [least, most] = areTimes ? [Math.min(...shown), Math.max(...shown)] : [0, 1];
  const pointOf = (value: number, index: number) => [
    (100 * index) / (shown.length - 1),
    clamp((100 * (most - value)) / (most - least || 1), 0, 100),
  ];
  const line = means.map(pointOf).join("L");
  const dots = shown.map((value, index) => `M${pointOf(value, index)}h.01`);
  const [low, high] = [least, most].map(format);
  return (
    <figure class="chart trend">
      <div class="chart-scale" aria-hidden="true">
        <span>{high}</span>
        <span>{low}</span>
      </div>
      <svg
        role="img"
        aria-label={t("statistics.trend.range", { low, high })}
        viewBox="0 0 100 100"
        preserveAspectRatio="none"
      >
        <path class="trend-rules" d="M0,0H100M0,50H100M0,100H100" />
        <path class="trend-area" d={`M0,100L${line}V100z`} />
        {areTimes && <path class="trend-dots" d={dots.join("")} />}
        <path class="trend-line" d={`M${line}`} />
        {areTimes && <path class="trend-best" d={dots[shown.indexOf(least)]} />}
      </svg>
      <figcaption>{caption(shown.length)}</figcaption>
    </figure>
  );
}

/** The games finished on each of the latest days. The assisted ones are the hollow part of a bar. */
export function Activity({ results }: { results: Result[] }) {
  const byDay = Map.groupBy(results, ({ at }) => dayOf(new Date(at)));
  const days = range(LATEST_DAYS).map((index) => {
    const day = addDays(today(), index + 1 - LATEST_DAYS);
    const games = byDay.get(day) ?? [];
    return { day, all: games.length, assisted: games.filter(isAssisted).length };
  });
  const most = Math.max(1, ...days.map(({ all }) => all));
  const count = days.reduce((sum, { all }) => sum + all, 0);
  const heightOf = (games: number) => ({ height: `${(100 * games) / most}%` });
  return (
    <figure class="chart activity">
      <div class="chart-scale" aria-hidden="true">
        <span>{most}</span>
        <span>0</span>
      </div>
      <div class="activity-bars" role="img" aria-label={t("statistics.activity.total", { count })}>
        {days.map(({ day, all, assisted }) => (
          <div title={`${formatDay(day, { month: "short", day: "numeric" })}: ${all}`}>
            {assisted > 0 && <i data-assisted style={heightOf(assisted)} />}
            {all > assisted && <i style={heightOf(all - assisted)} />}
          </div>
        ))}
      </div>
      <figcaption>
        {t("statistics.activity", { count: LATEST_DAYS })}
        <span>
          <i data-assisted /> {t("result.assisted")}
        </span>
      </figcaption>
    </figure>
  );
}
