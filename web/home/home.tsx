import { ChartColumn, Play } from "lucide";
import { addressOf, IS_ONE_FILE, siteUrl } from "../shell/addresses.ts";
import { GAMES, type GameId } from "../shell/games.ts";
import { formatDuration } from "../shell/i18n/format.ts";
import { t } from "../shell/i18n/translate.ts";
import { SettingsButton } from "../shell/pages/settings-button.tsx";
import { gameOnArrival, gameToContinue, lastPlayed } from "../shell/storage/bookmark.ts";
import type { Entry, Result } from "../shell/storage/entry.ts";
import { listDailyResults } from "../shell/storage/library.ts";
import { Icon } from "../shell/ui/icon.tsx";
import { Logo } from "../shell/ui/logo.tsx";
import { COVERS } from "./covers.tsx";
import "./home.css";
import { Today } from "./today.tsx";

type Overview = {
  /** The games whose pages open with a game in progress. */
  inProgress: GameId[];
  next?: { game: GameId; entry: Entry };
  dailies: Result[];
};

export async function loadOverview(): Promise<Overview> {
  const load = async (game: GameId) => {
    const [opened, entry] = await Promise.all([gameOnArrival(game), gameToContinue(game)]);
    return { game, entry, isInProgress: opened?.entry?.played };
  };
  const [dailies, games] = await Promise.all([listDailyResults(), Promise.all(GAMES.map(load))]);
  const unfinished = games
    .flatMap(({ game, entry }) => (entry ? [{ game, entry }] : []))
    .sort((a, b) => b.entry.updated - a.entry.updated);
  return {
    inProgress: games.filter(({ isInProgress }) => isInProgress).map(({ game }) => game),
    next: unfinished.find(({ game }) => game === lastPlayed()) ?? unfinished[0],
    dailies,
  };
}

export function Home({ inProgress, next, dailies }: Overview) {
  const statistics = t("menu.statistics");
  return (
    <main class="home">
      <header>
        <Logo />
        <h1 class="title">Quadrille</h1>
        <a
          class="icon-button"
          href={addressOf("statistics")}
          aria-label={statistics}
          title={statistics}
        >
          <Icon of={ChartColumn} />
        </a>
        <SettingsButton />
      </header>
      <p class="home-tagline">{t("home.tagline")}</p>
      {next && (
        <a
          class="button primary home-continue"
          href={addressOf(next.game, `game=${encodeURIComponent(next.entry.id)}`)}
        >
          <Icon of={Play} />
          {t("home.continue", { game: t(`game.${next.game}`) })}
          <span>{formatDuration(next.entry.elapsed)}</span>
        </a>
      )}
      <Today dailies={dailies} />
      <ul class="home-games">
        {GAMES.map((game) => (
          <GameCard game={game} isInProgress={inProgress.includes(game)} />
        ))}
      </ul>
      <footer class="quiet">
        <p>{t("home.privacy")}</p>
        {!IS_ONE_FILE && (
          <>
            <a href={siteUrl("quadrille.html").href} download>
              {t("home.oneFile")}
            </a>
            <a href={siteUrl("licenses.txt").href}>{t("home.licenses")}</a>
          </>
        )}
      </footer>
    </main>
  );
}

function GameCard({ game, isInProgress }: { game: GameId; isInProgress: boolean }) {
  const Cover = COVERS[game];
  return (
    <li>
      <a href={addressOf(game)}>
        <Cover />
        <h2>
          {t(`game.${game}`)}
          {isInProgress && <em class="tag">{t("home.inProgress")}</em>}
        </h2>
        <p class="quiet">{t(`game.${game}.about`)}</p>
      </a>
    </li>
  );
}
