import { Engine } from "../../engine/engine.ts";
import type { GameDefinition } from "../definition.ts";
import { t } from "../i18n/translate.ts";
import { firstGame, savedGameFor } from "../play/arrival.ts";
import { GameController } from "../play/game-controller.ts";
import { GameLoader } from "../play/game-loader.ts";
import type { GameTypes } from "../play/open-game.ts";
import { GameScreen } from "../play/screen/game-screen.tsx";
import { afterImports } from "../storage/backup/imports.ts";
import { playsSounds, wakeAudioAtTaps } from "../ui/feedback.ts";
import { mountPage } from "./page.tsx";

function followPage<G extends GameTypes>(controller: GameController<G>): void {
  const followVisibility = () => controller.setVisible(!document.hidden);
  if (document.hidden) followVisibility();
  document.addEventListener("visibilitychange", followVisibility);
  addEventListener("pagehide", () => controller.setVisible(false));
  addEventListener("pageshow", ({ persisted }) => persisted && followVisibility());
  // Two windows side by side are both visible.
  addEventListener("focus", () => void controller.catchUp());
  afterImports(() => controller.catchUp());
  addEventListener("hashchange", () => void controller.followLink());
  wakeAudioAtTaps(() => playsSounds.peek());
}

export function mountGame<G extends GameTypes>(definition: GameDefinition<G>): Promise<void> {
  document.body.dataset.game = definition.id;
  return mountPage({
    catalogs: [definition.id, ...(definition.catalogs ?? [])],
    title: () => `${t(`game.${definition.id}`)} · Quadrille`,
    async prepare() {
      const [engine, saved] = await Promise.all([
        Engine.load<G>(definition.wasm),
        savedGameFor(definition.id),
      ]);
      const loader = new GameLoader(definition, engine);
      const first = await firstGame(loader, saved);
      const controller = new GameController(loader, first, definition.hint);
      followPage(controller);
      definition.attach?.(controller);
      return <GameScreen definition={definition} controller={controller} />;
    },
  });
}
