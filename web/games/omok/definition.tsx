import { ScanSearch, SkipForward } from "lucide";
import type { GameDefinition } from "../../shell/definition.ts";
import { lazy, loadPart, soon } from "../../shell/ui/lazy.tsx";
import { Board } from "./board/board.tsx";
import { isStone } from "./board/points.ts";
import { playAloud, preview } from "./input/placing.ts";
import { modeOf } from "./mode.ts";
import { awaitRooms } from "./online/load.ts";
import { Controls, ResultDetails, Side, TipActions, Tools, Turn } from "./panels.tsx";
import type { Omok } from "./protocol.ts";
import { rules } from "./rules.ts";
import { resultOf } from "./seats.ts";
import { FRIEND, PUZZLES, RANK, RECORDS, WORDS } from "./sheets/index.ts";
import { analyzePosition } from "./study/shown.ts";
import { tip } from "./tips.ts";
import { t } from "./words.ts";

const loadHints = () => loadPart(import("./coach/hint.ts"), "omok-coach");
const loadReview = () => loadPart(import("./coach/review.tsx"), "omok-coach");

export const definition: GameDefinition<Omok> = {
  ...rules,
  attach: awaitRooms,
  inHand: [preview],
  toLink(game) {
    const { size, rule } = game.frame.value.summary;
    const { setup, moves } = game.position;
    // A study, an opening's choices, a pass and stones that were set up need the whole Record.
    const isPlain = setup === `${size} ${rule}` && moves.every(isStone);
    if (!isPlain || game.record.value.annotations) return undefined;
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
  Side,
  NewGame: soon(async () => (await import("./sheets/new-game.tsx")).NewGame, WORDS),
  Settings: soon(async () => (await import("./sheets/settings.tsx")).Settings, WORDS),
  ReplayExtra: lazy(async () => (await loadReview()).ReviewPanel),
  ResultDetails,
  TipActions,
  menu: [
    {
      icon: SkipForward,
      label: () => t("omok.pass"),
      isOffered: ({ game, isPlayersTurn }) =>
        isPlayersTurn && game.frame.value.summary.may_pass && modeOf(game).kind !== "puzzle",
      run: (controller) => playAloud(controller, "pass"),
    },
    FRIEND,
    PUZZLES,
    {
      icon: ScanSearch,
      label: () => t("omok.analysis"),
      shortLabel: () => t("omok.mode.analysis"),
      run(controller) {
        if (modeOf(controller.game).kind === "analysis") controller.closeReplay();
        else analyzePosition(controller, controller.game.position);
      },
    },
    RANK,
    RECORDS,
  ],

  tip,
  hint: async (controller, signal) => (await loadHints()).hint(controller, signal),
  loadCourse: async (engine) =>
    (await loadPart(import("./learn/course.ts"), "omok-coach", "omok-lessons")).courseOf(engine),
  async *review(record, engine, signal) {
    yield* (await loadReview()).review(record, engine, signal);
  },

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
