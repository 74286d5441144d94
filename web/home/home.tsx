import { useSignal } from "@preact/signals";
import { Play, Settings } from "lucide";
import { formatDuration } from "../shell/format.ts";
import { GAMES, type GameId } from "../shell/games.ts";
import { t } from "../shell/i18n.ts";
import { lastPlayed, unfinishedGame } from "../shell/storage/bookmark.ts";
import type { Entry } from "../shell/storage/entry.ts";
import { loadGame } from "../shell/storage/library.ts";
import { Appearance } from "../shell/ui/appearance.tsx";
import { IconButton } from "../shell/ui/buttons.tsx";
import { Icon } from "../shell/ui/icon.tsx";
import { Logo } from "../shell/ui/logo.tsx";
import { Notices } from "../shell/ui/notices.tsx";
import { Sheet } from "../shell/ui/sheet.tsx";
import { COVERS } from "./covers.tsx";
import "./home.css";

/** Each game's unfinished game. */
type Progress = Map<GameId, Entry | undefined>;

export async function loadProgress(): Promise<Progress> {
  const entryOf = async (game: GameId) => {
    const id = await unfinishedGame(game);
    return id === undefined ? undefined : (await loadGame(id))?.entry;
  };
  const entries = await Promise.all(GAMES.map((game) => entryOf(game).catch(() => undefined)));
  return new Map(GAMES.map((game, index) => [game, entries[index]]));
}

export function Home({ progress }: { progress: Progress }) {
  const last = lastPlayed();
  const entry = last && progress.get(last);
  return (
    <main class="home">
      <header>
        <Logo />
        <h1 class="title">Quadrille</h1>
        <SettingsButton />
      </header>
      <p class="home-tagline">{t("home.tagline")}</p>
      {last && entry && (
        <a class="button primary home-continue" href={`${last}/`}>
          <Icon of={Play} />
          {t("home.continue", { game: t(`game.${last}`) })}
          <span>{formatDuration(entry.elapsed)}</span>
        </a>
      )}
      <ul class="home-games">
        {GAMES.map((game) => (
          <GameCard game={game} entry={progress.get(game)} />
        ))}
      </ul>
      <p class="quiet">{t("home.privacy")}</p>
      <Notices />
    </main>
  );
}

function GameCard({ game, entry }: { game: GameId; entry: Entry | undefined }) {
  const Cover = COVERS[game];
  return (
    <li>
      <a href={`${game}/`} data-game={game}>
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

function SettingsButton() {
  const isOpen = useSignal(false);
  const setOpen = (open: boolean) => () => {
    isOpen.value = open;
  };
  return (
    <>
      <IconButton icon={Settings} label={t("menu.settings")} onClick={setOpen(true)} />
      {isOpen.value && (
        <Sheet title={t("menu.settings")} onClose={setOpen(false)}>
          <Appearance />
        </Sheet>
      )}
    </>
  );
}
