import wasm from "@wasm/fifteen.wasm?url";
import { ClipboardPaste, FileCode, Images } from "lucide";
import { IS_ONE_FILE } from "../../shell/addresses.ts";
import type { GameDefinition } from "../../shell/definition.ts";
import { language } from "../../shell/i18n.ts";
import { isTouchScreen } from "../../shell/media.ts";
import { Board } from "./board.tsx";
import { Controls, PeekTool, Settings } from "./controls.tsx";
import { MoveCounts, Result } from "./figures.tsx";
import { hint } from "./hints.ts";
import { dealKnown, dealLevel, levelKey, wantedLevel } from "./levels.ts";
import { NewGame } from "./new-game.tsx";
import { noScriptPage } from "./no-script-name.ts";
import { PasteSheet } from "./paste-sheet.tsx";
import { loadPhotos } from "./photos.ts";
import { PicturesSheet } from "./pictures-sheet.tsx";
import type { Fifteen } from "./protocol.ts";
import { review } from "./review.ts";
import { scoring } from "./scoring.ts";
import "./board.css";
import "./panels.css";
import { t } from "./words.ts";

const NO_SCRIPT = {
  icon: FileCode,
  label: () => t("fifteen.noScript.title"),
  href: () => noScriptPage(language()),
};

export const game: GameDefinition<Fifteen> = {
  ...scoring,
  wasm,
  catalogs: ["fifteen-page"],

  deal: (engine, signal) => dealLevel(engine, wantedLevel(), signal),
  fromLink(fragment, engine) {
    const board = fragment.get("board");
    return board === null ? undefined : dealKnown(engine, board);
  },
  toLink: (table) => `board=${table.position.setup.replaceAll(" ", ",")}`,
  retry(table) {
    const { width, height } = table.frame.peek();
    return { setup: table.position.setup, level: levelKey({ width, height, isKnown: true }) };
  },

  Board,
  Status: MoveCounts,
  Tools: PeekTool,
  Controls,
  NewGame,
  Settings,
  tip: () => t(isTouchScreen() ? "fifteen.tip.touch" : "fifteen.tip"),
  help: () => ({
    paragraphs: (["goal", "slide", "method", "counts"] as const).map((part) =>
      t(`fifteen.help.${part}`),
    ),
    keys: [
      { label: t("fifteen.keys.slide"), value: "← ↑ → ↓, WASD" },
      { label: t("fifteen.keys.focus"), value: "Shift + ← ↑ → ↓" },
      { label: t("fifteen.keys.push"), value: "Enter" },
      { label: t("fifteen.peek"), value: "G" },
    ],
  }),
  menu: [
    { icon: Images, label: () => t("fifteen.faces.title"), Sheet: PicturesSheet },
    { icon: ClipboardPaste, label: () => t("fifteen.paste.title"), Sheet: PasteSheet },
    ...(IS_ONE_FILE ? [] : [NO_SCRIPT]),
  ],

  resultTitle: () => t("fifteen.solved"),
  Result,
  measures: (table) => table.frame.peek().summary,
  hint,
  review,
};

// Where storage is blocked there are no photos, and the shell says why at the first save.
loadPhotos().catch(() => {});
