import { FileCode } from "lucide";
import { IS_ONE_FILE } from "../../shell/addresses.ts";
import type { GameDefinition } from "../../shell/definition.ts";
import { language } from "../../shell/i18n/translate.ts";
import { lazy, loadPart, soon } from "../../shell/ui/lazy.tsx";
import { isTouchScreen } from "../../shell/ui/media.ts";
import { Board } from "./board/board.tsx";
import { followPhotos } from "./board/photos.ts";
import { loadCoach } from "./coach/load.ts";
import { noScriptPage } from "./no-script-name.ts";
import { MoreTools, MoveCounts, Tools } from "./panels.tsx";
import type { Fifteen } from "./protocol.ts";
import { rules } from "./rules.ts";
import { PASTE, PICTURES, Sitting, TIMES } from "./sheets/items.ts";
import "./board/board.css";
import { t } from "./words.ts";

const NewGame = soon(async () => (await import("./sheets/new-game.tsx")).NewGame, "fifteen-sheets");
const Settings = lazy(
  async () => (await import("./sheets/settings.tsx")).Settings,
  "fifteen-sheets",
);
const ResultDetails = soon(
  async () => (await import("./figures/result.tsx")).ResultDetails,
  "fifteen-sheets",
);

/** In pixels. */
const LARGEST_TILE = 208;

const NO_SCRIPT = {
  icon: FileCode,
  label: () => t("fifteen.noScript.title"),
  href: () => noScriptPage(language()),
};

export const definition: GameDefinition<Fifteen> = {
  ...rules,
  attach: followPhotos,
  toLink: (game) => `board=${game.position.setup.replaceAll(" ", ",")}`,
  shapeOf(game) {
    const { width, height } = game.frame.peek();
    return { aspect: width / height, tallest: height * LARGEST_TILE };
  },

  Board,
  Status: MoveCounts,
  Tools,
  MoreTools,
  Side: Sitting,
  NewGame,
  Settings,
  tip({ racing }) {
    if (isTouchScreen()) return t("fifteen.tip.touch");
    return racing.entry.value ? undefined : t("fifteen.tip");
  },
  help: () => ({
    paragraphs: (["goal", "slide", "method", "counts"] as const).map((part) =>
      t(`fifteen.help.${part}`),
    ),
    keys: [
      { label: t("fifteen.keys.slide"), value: "← ↑ → ↓, WASD" },
      { label: t("fifteen.keys.focus"), value: "Shift + ← ↑ → ↓" },
      { label: t("fifteen.keys.push"), value: "Enter" },
      { label: t("fifteen.keys.scramble"), value: "Space" },
      { label: t("fifteen.peek"), value: "G" },
    ],
  }),
  menu: [PICTURES, TIMES, PASTE, ...(IS_ONE_FILE ? [] : [NO_SCRIPT])],

  resultTitle: () => t("fifteen.solved"),
  ResultDetails,
  hint: async (controller, signal) => (await loadCoach()).hint(controller, signal),
  loadCourse: async (engine) =>
    (await loadPart(import("./learn/course.ts"), "fifteen-hints", "fifteen-lessons")).courseOf(
      engine,
    ),
  loadRace: async () => (await loadPart(import("./race.tsx"), "fifteen-sheets")).race,
  async *review(record, engine, signal) {
    yield* (await loadCoach()).review(record, engine, signal);
  },
};
