import wasm from "@wasm/omok.wasm?url";
import type { GameDefinition } from "../../shell/definition.ts";
import { isTouchScreen } from "../../shell/theme.ts";
import { Board } from "./board.tsx";
import { Confirm, NewGame, Settings, Turn } from "./panels.tsx";
import { RULES, rule, size } from "./preferences.ts";
import type { Omok } from "./protocol.ts";
import { t } from "./words.ts";

export const game: GameDefinition<Omok> = {
  id: "omok",
  wasm,

  deal() {
    const setup = `${size.value} ${rule.value}`;
    return { setup, level: setup };
  },

  fromLink(fragment, engine) {
    if (!["size", "rule", "moves"].some((name) => fragment.has(name))) return undefined;
    const { setup, moves } = engine.call("omok.parse_moves", {
      setup: `${fragment.get("size") ?? 15} ${fragment.get("rule") ?? "freestyle"}`,
      text: fragment.get("moves") ?? "",
    });
    return { setup, level: setup, moves };
  },

  toLink(table) {
    const { size, rule } = table.frame.value.summary;
    return `size=${size}&rule=${rule}&moves=${table.position.moves.join("")}`;
  },

  levelName(level) {
    const [size, ruleName] = level.split(" ");
    const rule = RULES.find((known) => known === ruleName);
    if (rule === undefined) return t("omok.board");
    if (rule === "freestyle") return t("omok.level", { size });
    return t("omok.level.rule", { size, rule: t(`omok.rule.${rule}`) });
  },

  words: { tryAgain: () => t("omok.playAgain") },
  Board,
  Status: Turn,
  Controls: Confirm,
  NewGame,
  Settings,

  tip: () => t(isTouchScreen() ? "omok.tip.touch" : "omok.tip"),
  help: () => ({
    paragraphs: [t("omok.help.goal"), t("omok.help.touch")],
    keys: [
      { label: t("omok.keys.move"), value: "← ↑ → ↓" },
      { label: t("omok.keys.place"), value: "Enter, Space" },
    ],
  }),

  resultTitle(table) {
    const { result } = table.frame.value.summary;
    return t(`omok.result.${result === "open" ? "draw" : result}`);
  },
};
