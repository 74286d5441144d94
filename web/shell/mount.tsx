import { Engine } from "../engine/engine.ts";
import type { GameDefinition, GameTypes } from "./definition.ts";
import { t } from "./i18n.ts";
import { mountPage } from "./page.tsx";
import { GameScreen } from "./screen/game-screen.tsx";
import { Session } from "./session.ts";
import { database } from "./storage/library.ts";

export function mountGame<G extends GameTypes>(game: GameDefinition<G>): Promise<void> {
  return mountPage({
    catalogs: [game.id, ...(game.catalogs ?? [])],
    title: () => `${t(`game.${game.id}`)} · Quadrille`,
    async prepare() {
      // Opening the database takes about as long as the engine, and can go on beside it.
      database().catch(() => undefined);
      const engine = await Engine.load<G>(game.wasm);
      return <GameScreen session={await Session.begin(game, engine)} />;
    },
  });
}
