import { FolderOpen } from "lucide";
import { FINGERTIP } from "../../board/camera.ts";
import type { GameDefinition } from "../../shell/definition.ts";
import type { GameController } from "../../shell/play/game-controller.ts";
import { lazy, loadPart, soon } from "../../shell/ui/lazy.tsx";
import { isTouchScreen } from "../../shell/ui/media.ts";
import { Board } from "./board/board.tsx";
import { camera, shapeOf } from "./board/view.ts";
import { loadCoach } from "./coach/load.ts";
import { areOddsEstimated, showsOdds } from "./coach/odds.ts";
import { isFlagging } from "./input/moves.ts";
import { followLook } from "./look/follow.ts";
import { readMode } from "./mode.ts";
import { Controls, Counter, OddsTool, Tools } from "./panels.tsx";
import { chordsOnClick, keys } from "./preferences.ts";
import type { Mines } from "./protocol.ts";
import { rules } from "./rules.ts";
import { t } from "./words.ts";

const Files = lazy(async () => (await import("./sheets/files.tsx")).FilesSheet, "mines-files");
const NewGame = soon(async () => (await import("./sheets/new-game.tsx")).NewGame, "mines-sheets");
const Settings = lazy(async () => (await import("./sheets/settings.tsx")).Settings, "mines-sheets");
const Side = lazy(async () => (await import("./side.tsx")).Side, "mines-sheets");
const ResultDetails = soon(
  async () => (await import("./result.tsx")).ResultDetails,
  "mines-sheets",
);
const ReplayExtra = soon(async () => (await import("./result.tsx")).ReplayExtra, "mines-sheets");

// At once, so that a chosen look comes while the engine does.
followLook();

export const definition: GameDefinition<Mines> = {
  ...rules,
  inHand: [isFlagging],
  toLink: (game) => `board=${game.record.value.setup.replaceAll(" ", "+")}`,
  shapeOf,

  Board,
  Status: Counter,
  Tools,
  MoreTools: OddsTool,
  Side,
  Controls,
  ReplayExtra,
  NewGame,
  Settings,
  menu: [{ icon: FolderOpen, label: () => t("mines.files"), Sheet: Files }],

  tip,
  help: () => ({
    paragraphs: (["goal", "mouse", "chord", "touch", "modes", "logic", "figures"] as const).map(
      (topic) => t(`mines.help.${topic}`),
    ),
    keys: [
      { label: t("mines.keys.move"), value: "← ↑ → ↓" },
      { label: t("mines.keys.activate"), value: "Enter, Space" },
      { label: t("mines.keys.open"), value: keys.open.value.toUpperCase() },
      { label: t("mines.keys.flag"), value: keys.flag.value.toUpperCase() },
      { label: t("mines.keys.chord"), value: keys.chord.value.toUpperCase() },
      { label: t("mines.odds"), value: "O" },
      { label: t("mines.keys.zoom"), value: "+ −" },
    ],
  }),

  resultTitle: (game) =>
    t(game.frame.value.status === "won" ? "mines.result.won" : "mines.result.lost"),
  ResultDetails,

  hint: async (controller, signal) => (await loadCoach()).hint(controller, signal),
  loadCourse: async (engine) =>
    (await loadPart(import("./learn/course.ts"), "mines-hints", "mines-lessons")).courseOf(engine),
  loadRace: async () => (await loadPart(import("./race.tsx"), "mines-sheets")).race,
  async *review(record, engine, signal) {
    yield* (await loadCoach()).review(record, engine, signal);
  },
};

function tip(controller: GameController<Mines>): string | undefined {
  const { status, summary } = controller.game.frame.value;
  if (showsOdds(controller))
    return t(areOddsEstimated.value ? "mines.tip.estimate" : "mines.tip.odds");
  if (status !== "playing") return undefined;
  if (isFlagging.value)
    return t(isTouchScreen() ? "mines.tip.flagging.touch" : "mines.tip.flagging");
  if (summary.opened === 0) {
    const { logic = "easy" } = readMode(controller.game.mode.value);
    return t(logic === "easy" ? "mines.tip.start" : `mines.tip.start.${logic}`);
  }
  if (!isTouchScreen()) return t("mines.tip.mouse", { clicks: chordsOnClick.value });
  if (!camera.showsAll.value) return t("mines.tip.pan");
  return t(camera.side.value < FINGERTIP ? "mines.tip.pinch" : "mines.tip.touch");
}
