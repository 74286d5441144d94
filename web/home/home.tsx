import { ChartColumn, GraduationCap } from "lucide";
import { addressOf, IS_ONE_FILE, siteUrl } from "../shell/addresses.ts";
import { GAMES } from "../shell/games.ts";
import { today } from "../shell/i18n/days.ts";
import { formatDay } from "../shell/i18n/format.ts";
import { t } from "../shell/i18n/translate.ts";
import { SettingsButton } from "../shell/pages/settings-button.tsx";
import { progressIn } from "../shell/progress/daily/progress.ts";
import { gameToContinue, lastPlayed } from "../shell/storage/bookmark.ts";
import { listDailyResults } from "../shell/storage/library.ts";
import { Icon } from "../shell/ui/icon.tsx";
import { Logo } from "../shell/ui/logo.tsx";
import { type CardProps, GameCard } from "./game-card.tsx";
import "./home.css";

export async function loadCards(): Promise<CardProps[]> {
  const [dailies, entries] = await Promise.all([
    listDailyResults(),
    Promise.all(GAMES.map(gameToContinue)),
  ]);
  const unfinished = entries.flatMap((entry) => entry ?? []).sort((a, b) => b.updated - a.updated);
  const latest = unfinished.find(({ game }) => game === lastPlayed()) ?? unfinished[0];
  return GAMES.map((game, index) => ({
    game,
    unfinished: entries[index],
    isLatest: game === latest?.game,
    progress: progressIn(game, dailies),
  }));
}

export function Home({ cards }: { cards: CardProps[] }) {
  return (
    <main class="home">
      <header>
        <Logo />
        <h1 class="title">Quadrille</h1>
        <a class="menu-entry" href={addressOf("learn")}>
          <Icon of={GraduationCap} />
          <span>{t("menu.learn")}</span>
        </a>
        <a class="menu-entry" href={addressOf("statistics")}>
          <Icon of={ChartColumn} />
          <span>{t("menu.statistics")}</span>
        </a>
        <SettingsButton />
      </header>
      <div class="home-welcome">
        <p>{t("home.tagline")}</p>
        <time dateTime={today()}>
          {formatDay(today(), { weekday: "long", month: "long", day: "numeric" })}
        </time>
      </div>
      <ul class="home-games">
        {cards.map((card) => (
          <GameCard {...card} />
        ))}
      </ul>
      <footer class="quiet">
        <p>{t("home.privacy")}</p>
        {!IS_ONE_FILE && (
          <>
            <a href={addressOf("join")}>{t("menu.join")}</a>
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
