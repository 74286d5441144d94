import wasm from "@wasm/fifteen.wasm?url";
import { ClipboardPaste, FileCode, Images } from "lucide";
import { IS_ONE_FILE } from "../../shell/addresses.ts";
import type { GameDefinition } from "../../shell/definition.ts";
import { language } from "../../shell/i18n/translate.ts";
import { lazy } from "../../shell/ui/lazy.tsx";
import { isTouchScreen } from "../../shell/ui/media.ts";
import { Board } from "./board/board.tsx";
import { followPhotos } from "./board/photos.ts";
import { hint } from "./coach/hints.ts";
import { review } from "./coach/review.ts";
import { Controls, PeekTool, Settings } from "./input/controls.tsx";
import { noScriptPage } from "./no-script-name.ts";
import type { Fifteen } from "./protocol.ts";
import { MoveCounts, ResultDetails } from "./result.tsx";
import { rules } from "./rules.ts";
import { NewGame } from "./sheets/new-game.tsx";
import "./board/board.css";
import "./panels.css";
import { t } from "./words.ts";

const PicturesSheet = lazy(async () => (await import("./sheets/pictures.tsx")).PicturesSheet);
const PasteSheet = lazy(async () => (await import("./sheets/paste.tsx")).PasteSheet);

const NO_SCRIPT = {
  icon: FileCode,
  label: () => t("fifteen.noScript.title"),
  href: () => noScriptPage(language()),
};

export const definition: GameDefinition<Fifteen> = {
  ...rules,
  wasm,
  catalogs: ["fifteen-page"],
  attach: followPhotos,
  toLink: (game) => `board=${game.position.setup.replaceAll(" ", ",")}`,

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
  ResultDetails,
  hint,
  review,
};
