import wasm from "@wasm/omok.wasm?url";
import { FolderOpen, ScanSearch } from "lucide";
import type { GameDefinition } from "../../shell/definition.ts";
import { lazy } from "../../shell/ui/lazy.tsx";
import { Board } from "./board/board.tsx";
import { analyzePosition } from "./coach/analysis.tsx";
import { hint } from "./coach/hint.ts";
import { ReviewPanel, review } from "./coach/review.tsx";
import { modeOf } from "./mode.ts";
import { followRooms } from "./online/mirror.ts";
import { OfferPrompt } from "./online/panel.tsx";
import { Controls, FRIEND, PUZZLES, ResultDetails, Settings, Tools, Turn } from "./panels.tsx";
import type { Omok } from "./protocol.ts";
import { rules } from "./rules.ts";
import { resultOf } from "./seats.ts";
import { NewGame } from "./sheets/new-game.tsx";
import { tip } from "./tips.ts";
import { t } from "./words.ts";

const FilesSheet = lazy(async () => (await import("./sheets/files.tsx")).FilesSheet);

export const definition: GameDefinition<Omok> = {
  ...rules,
  wasm,
  attach: followRooms,
  toLink(game) {
    const { size, rule } = game.frame.value.summary;
    const { setup, moves } = game.position;
    // Swap2 and stones that were set up need the whole Record.
    if (setup !== `${size} ${rule}`) return undefined;
    return `size=${size}&rule=${rule}&moves=${moves.join("")}`;
  },

  words: {
    tryAgain: () => t("omok.playAgain"),
    resultNewGame: (game) => (modeOf(game).kind === "puzzle" ? t("omok.puzzle.next") : undefined),
  },

  Board,
  Status: Turn,
  Tools,
  Controls,
  NewGame,
  Settings,
  ReplayExtra: ReviewPanel,
  ResultDetails,
  TipActions: OfferPrompt,
  menu: [
    FRIEND,
    PUZZLES,
    {
      icon: ScanSearch,
      label: () => t("omok.analysis"),
      run: (controller) => analyzePosition(controller, controller.game.position),
    },
    { icon: FolderOpen, label: () => t("omok.records"), Sheet: FilesSheet },
  ],

  tip,
  hint,
  review,

  help: () => ({
    paragraphs: [t("omok.help.goal"), t("omok.help.shapes"), t("omok.help.touch")],
    keys: [
      { label: t("omok.keys.move"), value: "← ↑ → ↓" },
      { label: t("omok.keys.place"), value: "Enter, Space" },
    ],
  }),

  resultTitle(game) {
    const result = resultOf(game);
    return t(`omok.result.${result === "open" ? "draw" : result}`);
  },
};
