import { addressOf } from "../shell/addresses.ts";
import type { Scoring } from "../shell/definition.ts";
import { GAMES, type GameId } from "../shell/games.ts";
import { formatDuration, formatNumber } from "../shell/i18n/format.ts";
import { t } from "../shell/i18n/translate.ts";
import { SettingsButton } from "../shell/pages/settings-button.tsx";
import { progressIn } from "../shell/progress/daily/progress.ts";
import { Streaks } from "../shell/progress/daily/streaks.tsx";
import { Activity } from "../shell/progress/statistics/charts.tsx";
import { Levels } from "../shell/progress/statistics/levels.tsx";
import { type Entry, isFinished } from "../shell/storage/entry.ts";
import { Facts } from "../shell/ui/facts.tsx";
import { HomeLink } from "../shell/ui/home-link.tsx";
import "./page.css";

const scorings = import.meta.glob<Scoring>("../games/*/scoring.ts", {
  eager: true,
  import: "scoring",
});

export function Statistics({ entries }: { entries: Entry[] }) {
  const finished = entries.filter(isFinished);
  const own = finished.filter(({ assisted }) => !assisted);
  const time = entries.reduce((sum, { elapsed }) => sum + elapsed, 0);
  const facts = [
    { label: t("statistics.played"), value: formatNumber(own.length) },
    { label: t("statistics.assisted"), value: formatNumber(finished.length - own.length) },
    { label: t("statistics.time"), value: formatDuration(time) },
  ];
  return (
    <div class="statistics">
      <header class="top">
        <HomeLink />
        <h1 class="title">{t("menu.statistics")}</h1>
        <SettingsButton />
      </header>
      <main>
        <section class="statistics-card" aria-label={t("menu.home")}>
          <h2>{t("menu.home")}</h2>
          <div>
            <Facts facts={facts} />
            <Activity finished={finished} />
          </div>
          <p class="quiet">{t("statistics.note")}</p>
        </section>
        <div class="statistics-games">
          {GAMES.map((game) => (
            <GameCard game={game} finished={finished.filter((entry) => entry.game === game)} />
          ))}
        </div>
      </main>
    </div>
  );
}

function GameCard({ game, finished }: { game: GameId; finished: Entry[] }) {
  const scoring = scorings[`../games/${game}/scoring.ts`];
  const progress = progressIn(game, finished);
  return (
    <section class="statistics-card" aria-label={t(`game.${game}`)}>
      <h2>
        <a href={addressOf(game)}>{t(`game.${game}`)}</a>
      </h2>
      {progress.size > 0 && (
        <section>
          <h3>{t("daily.title")}</h3>
          <Streaks progress={progress} />
        </section>
      )}
      {scoring && <Levels scoring={scoring} finished={finished} />}
      {finished.length === 0 && <p class="quiet">{t("statistics.none")}</p>}
    </section>
  );
}
