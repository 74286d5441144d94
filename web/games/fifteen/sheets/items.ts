import { ClipboardPaste, GraduationCap, Images, Timer } from "lucide";
import { lazy } from "../../../shell/ui/lazy.tsx";
import { t } from "../words.ts";

export const Sitting = lazy(
  async () => (await import("../figures/sitting.tsx")).Sitting,
  "fifteen-sheets",
);

export const TIMES = { icon: Timer, label: () => t("fifteen.times"), Sheet: Sitting };

export const COACH = {
  icon: GraduationCap,
  label: () => t("fifteen.coach"),
  Sheet: lazy(async () => (await import("./coach.tsx")).CoachSheet, "fifteen-hints"),
};

export const PICTURES = {
  icon: Images,
  label: () => t("fifteen.faces.title"),
  shortLabel: () => t("fifteen.faces.title"),
  Sheet: lazy(
    async () => (await import("./pictures.tsx")).PicturesSheet,
    "fifteen-sheets",
    "fifteen-page",
  ),
};

export const PASTE = {
  icon: ClipboardPaste,
  label: () => t("fifteen.paste.title"),
  Sheet: lazy(async () => (await import("./paste.tsx")).PasteSheet),
};
