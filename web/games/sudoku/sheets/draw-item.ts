import { PencilRuler } from "lucide";
import { lazy } from "../../../shell/ui/lazy.tsx";
import { KIND_WORDS } from "../kinds/load.ts";
import { t } from "./words.ts";

export const DRAW = {
  icon: PencilRuler,
  label: () => t("sudoku.draw"),
  Sheet: lazy(async () => (await import("../draw/sheet.tsx")).DrawSheet, KIND_WORDS),
};
