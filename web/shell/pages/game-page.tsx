import { Engine } from "../../engine/engine.ts";
import type { GameDefinition, GameTypes } from "../definition.ts";
import { t } from "../i18n/translate.ts";
import { GameController } from "../play/game-controller.ts";
import { GameScreen } from "../play/screen/game-screen.tsx";
import { bookmarkedGame } from "../storage/bookmark.ts";
import { recoverJournal } from "../storage/library.ts";
import { mountPage } from "./page.tsx";

export function mountGame<G extends GameTypes>(definition: GameDefinition<G>): Promise<void> {
  document.body.dataset.game = definition.id;
  return mountPage({
    catalogs: [definition.id, ...(definition.catalogs ?? [])],
    title: () => `${t(`game.${definition.id}`)} · Quadrille`,
    async prepare() {
      const [engine, bookmark] = await Promise.all([
        Engine.load<G>(definition.wasm),
        recoverJournal()
          .then(() => bookmarkedGame(definition.id))
          .catch(() => undefined),
      ]);
      return <GameScreen controller={await GameController.begin(definition, engine, bookmark)} />;
    },
  });
}
