// Small charts, drawn in percent of their box so that they fit any width.

import { range } from "../../../board/geometry.ts";
import { addDays, dayOf, today } from "../../i18n/days.ts";
import { formatDay, formatDuration } from "../../i18n/format.ts";
import { t } from "../../i18n/translate.ts";
import type { Result } from "../../storage/entry.ts";
import { isAssisted } from "../../storage/entry.ts";

const LATEST_WINS = 40;
const LATEST_DAYS = 30;

/** The times of the latest wins, given newest first. The quickest of them has a dot. */
export function Trend({ times, decimals }: { times: number[]; decimals?: number }) {
  const shown = times.slice(0, LATEST_WINS).reverse();
  if (shown.length < 2) return null;
  const [quickest, slowest] = [Math.min(...shown), Math.max(...shown)];
  const points = shown.map((time, index) => [
    (100 * index) / (shown.length - 1),
    (100 * (slowest - time)) / (slowest - quickest || 1),
  ]);
  const [low, high] = [quickest, slowest].map((time) => formatDuration(time, decimals));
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
        <path class="trend-area" d={`M0,100L${points.join("L")}V100z`} />
        <path class="trend-line" d={`M${points.join("L")}`} />
        <path class="trend-best" d={`M${points[shown.indexOf(quickest)]}h.01`} />
      </svg>
      <figcaption>{t("statistics.trend", { count: shown.length })}</figcaption>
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
