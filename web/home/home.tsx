import { ChartColumn, Play } from "lucide";
import { addressOf, IS_ONE_FILE, siteUrl } from "../shell/addresses.ts";
import { GAMES, type GameId } from "../shell/games.ts";
import { formatDuration } from "../shell/i18n/format.ts";
import { t } from "../shell/i18n/translate.ts";
import { SettingsButton } from "../shell/pages/settings-button.tsx";
import { listDailies } from "../shell/progress/daily/progress.ts";
import { lastPlayed, unfinishedGame } from "../shell/storage/bookmark.ts";
import type { Entry } from "../shell/storage/entry.ts";
import { loadGame } from "../shell/storage/library.ts";
import { Icon } from "../shell/ui/icon.tsx";
import { Logo } from "../shell/ui/logo.tsx";
import { COVERS } from "./covers.tsx";
import "./home.css";
import { Today } from "./today.tsx";

type Standing = { unfinished: Map<GameId, Entry | undefined>; dailies: Entry[] };

export async function loadStanding(): Promise<Standing> {
  const entryOf = async (game: GameId) => {
    const id = await unfinishedGame(game);
    return id === undefined ? undefined : (await loadGame(id))?.entry;
  };
  const [dailies, ...entries] = await Promise.all([
    listDailies().catch(() => []),
    ...GAMES.map((game) => entryOf(game).catch(() => undefined)),
  ]);
  return { unfinished: new Map(GAMES.map((game, index) => [game, entries[index]])), dailies };
}

export function Home({ unfinished, dailies }: Standing) {
  const last = lastPlayed();
  const entry = last && unfinished.get(last);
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
      {last && entry && (
        <a class="button primary home-continue" href={addressOf(last)}>
          <Icon of={Play} />
          {t("home.continue", { game: t(`game.${last}`) })}
          <span>{formatDuration(entry.elapsed)}</span>
        </a>
      )}
      <Today dailies={dailies} />
      <ul class="home-games">
        {GAMES.map((game) => (
          <GameCard game={game} entry={unfinished.get(game)} />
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

function GameCard({ game, entry }: { game: GameId; entry: Entry | undefined }) {
  const Cover = COVERS[game];
  return (
    <li>
      <a href={addressOf(game)}>
        <Cover />
        <h2>
          {t(`game.${game}`)}
          {entry && entry.moves > 0 && <em class="tag">{t("home.inProgress")}</em>}
        </h2>
        <p class="quiet">{t(`game.${game}.about`)}</p>
      </a>
    </li>
  );
}
