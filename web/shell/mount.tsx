import { Engine } from "../engine/engine.ts";
import type { GameDefinition, GameTypes } from "./definition.ts";
import { t } from "./i18n.ts";
import { mountPage } from "./page.tsx";
import { GameScreen } from "./screen/game-screen.tsx";
import { Session } from "./session.ts";
import { bookmarkedGame } from "./storage/bookmark.ts";
import { recoverJournal } from "./storage/library.ts";

export function mountGame<G extends GameTypes>(game: GameDefinition<G>): Promise<void> {
  document.body.dataset.game = game.id;
  return mountPage({
    catalogs: [game.id, ...(game.catalogs ?? [])],
    title: () => `${t(`game.${game.id}`)} · Quadrille`,
    async prepare() {
      const [engine, bookmark] = await Promise.all([
        Engine.load<G>(game.wasm),
        recoverJournal()
          .then(() => bookmarkedGame(game.id))
          .catch(() => undefined),
      ]);
      return <GameScreen session={await Session.begin(game, engine, bookmark)} />;
    },
  });
}
