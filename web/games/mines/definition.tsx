import { FolderOpen } from "lucide";
import type { GameDefinition } from "../../shell/definition.ts";
import type { GameController } from "../../shell/play/game-controller.ts";
import { lazy } from "../../shell/ui/lazy.tsx";
import { isTouchScreen } from "../../shell/ui/media.ts";
import { Board } from "./board/board.tsx";
import { camera, Navigator } from "./board/navigator.tsx";
import { loadCoach } from "./coach/load.ts";
import { areOddsEstimated, showsOdds } from "./coach/odds.ts";
import { isFlagging } from "./input/moves.ts";
import { Counter, Tools } from "./panels.tsx";
import { chordsOnClick, keys } from "./preferences.ts";
import type { Mines } from "./protocol.ts";
import { ReplayExtra, ResultDetails } from "./result.tsx";
import { rules } from "./rules.ts";
import { NewGame } from "./sheets/new-game.tsx";
import { Settings } from "./sheets/settings.tsx";
import { t } from "./words.ts";

const Files = lazy(async () => (await import("./sheets/files.tsx")).FilesSheet, "mines-files");

export const definition: GameDefinition<Mines> = {
  ...rules,
  hasPassingMode: () => isFlagging.peek(),
  toLink: (game) => `board=${game.record.value.setup.replaceAll(" ", "+")}`,

  Board,
  Status: Counter,
  Tools,
  Controls: Navigator,
  ReplayExtra,
  NewGame,
  Settings,
  menu: [{ icon: FolderOpen, label: () => t("mines.files"), Sheet: Files }],

  tip,
  help: () => ({
    paragraphs: (["goal", "mouse", "chord", "touch", "modes", "figures"] as const).map((topic) =>
      t(`mines.help.${topic}`),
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
  async *review(record, engine, signal) {
    yield* (await loadCoach()).review(record, engine, signal);
  },
};

/** In pixels. Under this side a cell is hard to hit with a finger. */
const FINGERTIP = 24;

function tip(controller: GameController<Mines>): string | undefined {
  const { status, summary } = controller.game.frame.value;
  if (showsOdds(controller))
    return t(areOddsEstimated.value ? "mines.tip.estimate" : "mines.tip.odds");
  if (status !== "playing") return undefined;
  if (isFlagging.value)
    return t(isTouchScreen() ? "mines.tip.flagging.touch" : "mines.tip.flagging");
  if (summary.opened === 0) return t("mines.tip.start");
  if (!isTouchScreen()) return t("mines.tip.mouse", { clicks: chordsOnClick.value });
  return t(camera.side.value < FINGERTIP ? "mines.tip.pinch" : "mines.tip.touch");
}
