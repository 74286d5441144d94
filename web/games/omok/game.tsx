import wasm from "@wasm/omok.wasm?url";
import { FolderOpen, ScanSearch } from "lucide";
import type { GameDefinition } from "../../shell/definition.ts";
import { analyzeThis } from "./analysis.tsx";
import { Board } from "./board.tsx";
import { hint } from "./hint.ts";
import { hasLost, isOthersTurn, levelOf, modeOf, preferredDeal, resultOf } from "./modes.ts";
import { NewGame } from "./new-game.tsx";
import { FRIEND } from "./online/friend.tsx";
import { followRooms } from "./online/mirror.ts";
import { enterRoom } from "./online/records.ts";
import { roomOf } from "./online/room.ts";
import { Controls, PUZZLES, Result, Settings, Tools, Turn } from "./panels.tsx";
import type { Omok } from "./protocol.ts";
import { nextPuzzle, puzzleNumber } from "./puzzles.tsx";
import { RecordsSheet } from "./records.tsx";
import { ReviewPanel, review } from "./review.tsx";
import { scoring } from "./scoring.ts";
import { tip } from "./tips.ts";
import { t } from "./words.ts";

export const game: GameDefinition<Omok> = {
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

  toLink(table) {
    const { size, rule } = table.frame.value.summary;
    const { setup, moves } = table.position;
    // Swap2 and stones that were set up need the whole Record.
    if (setup !== `${size} ${rule}`) return undefined;
    return `size=${size}&rule=${rule}&moves=${moves.join("")}`;
  },

  remoteFragment(id) {
    const room = roomOf(id)?.room;
    return room && `room=${room}`;
  },
  attach: followRooms,

  isPlayersTurn: (table) => !isOthersTurn(table),
  standing: (table) => (hasLost(table) ? "lost" : table.frame.value.status),
  measures: (table, engine): Record<string, number> =>
    modeOf(table).kind === "puzzle" ? { puzzle: puzzleNumber(table, engine) } : {},
  words: {
    tryAgain: () => t("omok.playAgain"),
    resultNewGame: (table) => (modeOf(table).kind === "puzzle" ? t("omok.puzzle.next") : undefined),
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

  resultTitle(table) {
    const result = resultOf(table);
    return t(`omok.result.${result === "open" ? "draw" : result}`);
  },
};
