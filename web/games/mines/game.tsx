import wasm from "@wasm/mines.wasm?url";
import type { GameDefinition } from "../../shell/definition.ts";
import { isTouchScreen } from "../../shell/theme.ts";
import { Board } from "./board.tsx";
import { freshDeal, levelName, retryDeal, sharedDeal } from "./levels.ts";
import { isFlagging } from "./moves.ts";
import { NewGame } from "./new-game.tsx";
import { Counter, Tools } from "./panels.tsx";
import { board, firstClick, keys, mode } from "./preferences.ts";
import type { Mines } from "./protocol.ts";
import { Settings } from "./settings.tsx";
import { t } from "./words.ts";

export const game: GameDefinition<Mines> = {
  id: "mines",
  wasm,

  deal: () => freshDeal(board.value, mode.value, firstClick.value),
  retry: retryDeal,
  fromLink(fragment, engine) {
    const setup = fragment.get("board");
    return setup === null ? undefined : sharedDeal(engine, setup);
  },
  toLink: (table) => `board=${table.record.value.setup.replaceAll(" ", "+")}`,

  // Not before the first opening, though flags may come earlier; and no undo stops it again.
  hasStarted: (table) => table.record.value.moves.some((move) => move.startsWith("o")),
  timeDecimals: 2,
  levelName,

  Board,
  Status: Counter,
  Tools,
  NewGame,
  Settings,

  tip({ table }) {
    if (table.frame.value.status !== "playing") return undefined;
    if (isFlagging.value) return t("mines.tip.flagging");
    if (table.frame.value.summary.opened === 0) return t("mines.tip.start");
    return t(isTouchScreen() ? "mines.tip.touch" : "mines.tip.mouse");
  },
  help: () => ({
    paragraphs: (["goal", "mouse", "chord", "touch", "modes"] as const).map((topic) =>
      t(`mines.help.${topic}`),
    ),
    keys: [
      { label: t("mines.keys.move"), value: "← ↑ → ↓" },
      { label: t("mines.keys.activate"), value: "Enter, Space" },
      { label: t("mines.keys.open"), value: keys.open.value.toUpperCase() },
      { label: t("mines.keys.flag"), value: keys.flag.value.toUpperCase() },
      { label: t("mines.keys.chord"), value: keys.chord.value.toUpperCase() },
    ],
  }),

  resultTitle: (table) =>
    t(table.frame.value.status === "won" ? "mines.result.won" : "mines.result.lost"),
};
