import wasm from "@wasm/omok.wasm?url";
import { FolderOpen, ScanSearch } from "lucide";
import type { GameDefinition } from "../../shell/definition.ts";
import { Board } from "./board/board.tsx";
import { analyzeThis } from "./coach/analysis.tsx";
import { hint } from "./coach/hint.ts";
import { ReviewPanel, review } from "./coach/review.tsx";
import { hasLost, isOthersTurn, levelOf, modeOf, preferredDeal, resultOf } from "./mode.ts";
import { FRIEND } from "./online/friend.tsx";
import { followRooms } from "./online/mirror.ts";
import { enterRoom } from "./online/records.ts";
import { roomOf } from "./online/room.ts";
import { Controls, PUZZLES, Result, Settings, Tools, Turn } from "./panels.tsx";
import type { Omok } from "./protocol.ts";
import { scoring } from "./scoring.ts";
import { RecordsSheet } from "./sheets/files.tsx";
import { NewGame } from "./sheets/new-game.tsx";
import { nextPuzzle, puzzleNumber } from "./sheets/puzzles.tsx";
import { tip } from "./tips.ts";
import { t } from "./words.ts";

export const definition: GameDefinition<Omok> = {
  ...scoring,
  wasm,

  deal: (engine, _signal, after) =>
    after && modeOf(after).kind === "puzzle" ? nextPuzzle(after, engine) : preferredDeal(),

  fromLink(fragment, engine) {
    const room = fragment.get("room");
    if (room !== null) return enterRoom(room);
    if (!["size", "rule", "moves"].some((name) => fragment.has(name))) return undefined;
    const { setup, moves } = engine.call("omok.parse_moves", {
      setup: `${fragment.get("size") ?? 15} ${fragment.get("rule") ?? "freestyle"}`,
      text: fragment.get("moves") ?? "",
    });
    return { setup, level: levelOf("person", setup), moves };
  },

  toLink(game) {
    const { size, rule } = game.frame.value.summary;
    const { setup, moves } = game.position;
    // Swap2 and stones that were set up need the whole Record.
    if (setup !== `${size} ${rule}`) return undefined;
    return `size=${size}&rule=${rule}&moves=${moves.join("")}`;
  },

  remoteFragment(id) {
    const room = roomOf(id)?.room;
    return room && `room=${room}`;
  },
  attach: followRooms,

  isPlayersTurn: (game) => !isOthersTurn(game),
  standing: (game) => (hasLost(game) ? "lost" : game.frame.value.status),
  measures: (game, engine): Record<string, number> =>
    modeOf(game).kind === "puzzle" ? { puzzle: puzzleNumber(game, engine) } : {},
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
  Result,
  menu: [
    FRIEND,
    PUZZLES,
    { icon: ScanSearch, label: () => t("omok.analysis"), run: analyzeThis },
    { icon: FolderOpen, label: () => t("omok.records"), Sheet: RecordsSheet },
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
