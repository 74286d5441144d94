import { effect, untracked } from "@preact/signals";
import { Engine } from "../../engine/engine.ts";
import { followFingers } from "../../engine/fingers.ts";
import { IS_ONE_FILE } from "../addresses.ts";
import type { GameDefinition, ScreenProps } from "../definition.ts";
import { dropStill, keepStill, replaceStill } from "../early/still.ts";
import { t } from "../i18n/translate.ts";
import { firstGame, savedGameFor } from "../play/arrival.ts";
import { GameController } from "../play/game-controller.ts";
import { GameLoader } from "../play/game-loader.ts";
import { linkedPlace } from "../play/links.ts";
import type { GameTypes } from "../play/open-game.ts";
import { linkedRace } from "../play/racing.ts";
import { GameScreen } from "../play/screen/game-screen.tsx";
import { afterImports } from "../storage/backup/imports.ts";
import { isBookmarkedFirst } from "../storage/bookmark.ts";
import { playsSounds, wakeAudioAtTaps } from "../ui/feedback.ts";
import { loadPart } from "../ui/lazy.tsx";
import { warn } from "../ui/messages.ts";
import { modulesOf } from "./modules.ts";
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
  followFingers();
}

/** Fetches the code for races when one is first entered. Resolves once the page can be drawn. */
function followRaces<G extends GameTypes>(props: ScreenProps<G>): Promise<void> {
  const { racing } = props.controller;
  return new Promise((ready) =>
    effect(() => {
      const entry = racing.entry.value;
      if (entry === undefined) return ready();
      const leaving = new AbortController();
      untracked(() => loadPart(import("../online/race/follow.tsx"), "online", "race"))
        .then(({ followRace }) => followRace(props, entry, leaving.signal))
        .catch((thrown: unknown) => {
          warn(thrown, "link");
          if (!leaving.signal.aborted) racing.enter(undefined);
        })
        .finally(ready);
      return () => leaving.abort();
    }),
  );
}

/** Keeps a still of the board whenever the page is left, if the next visit will open that board. */
function keepStills<G extends GameTypes>({ definition, controller }: ScreenProps<G>): void {
  const keep = () => {
    const { id } = controller.game.record.peek();
    const comesBack =
      controller.canPlay &&
      !controller.learning.isOpen.peek() &&
      !controller.isRemote &&
      !controller.racing.entry.peek() &&
      controller.coach.state.peek() === undefined &&
      isBookmarkedFirst(definition.id, id);
    const inHand = definition.inHand?.map((held) => held.peek()) ?? [];
    if (comesBack) keepStill(id, controller.game.position, inHand);
    else dropStill();
  };
  document.addEventListener("visibilitychange", () => (document.hidden ? keep() : dropStill()));
  addEventListener("pagehide", keep);
}

function takeOverFromStill<G extends GameTypes>({ definition, controller }: ScreenProps<G>): void {
  replaceStill({
    position: controller.game.position,
    takeInHand(values) {
      for (const [index, held] of definition.inHand?.entries() ?? []) {
        held.value = values[index] ?? undefined;
      }
    },
    addTime: (milliseconds) => controller.addTime(milliseconds),
  });
}

export async function mountGame<G extends GameTypes>(definition: GameDefinition<G>): Promise<void> {
  document.body.dataset.game = definition.id;
  let controller: GameController<G> | undefined;
  await mountPage({
    catalogs: [definition.id, ...(definition.catalogs ?? [])],
    title: () => `${t(`game.${definition.id}`)} · Quadrille`,
    async prepare() {
      const [engine, saved] = await Promise.all([
        Engine.load<G>(modulesOf(definition.id)),
        savedGameFor(definition.id),
      ]);
      const loader = new GameLoader(definition, engine);
      const [place, race] = [linkedPlace(), linkedRace()];
      const first = await firstGame(loader, saved);
      controller = new GameController(loader, first, definition.hint);
      followPage(controller);
      if (!IS_ONE_FILE) keepStills({ definition, controller });
      definition.attach?.(controller);
      if (race) controller.racing.enter(race);
      await followRaces({ definition, controller });
      if (place) await controller.learn(place, "link");
      return <GameScreen definition={definition} controller={controller} />;
    },
  });
  requestAnimationFrame(() => setTimeout(() => controller?.engine.prepareWorker()));
  if (controller) takeOverFromStill({ definition, controller });
  else replaceStill(undefined);
}
