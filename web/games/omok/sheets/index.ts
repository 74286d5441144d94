// The menu's sheets, each fetched when it is first opened.

import { FolderOpen, ListTree, Medal, Puzzle, UserPlus } from "lucide";
import { lazy } from "../../../shell/ui/lazy.tsx";
import { loadOnline } from "../online/load.ts";
import { t } from "../words.ts";

export const WORDS = "omok-sheets";

export const FRIEND = {
  icon: UserPlus,
  label: () => t("omok.online"),
  Sheet: lazy(async () => (await loadOnline()).FriendSheet),
};

export const PUZZLES = {
  icon: Puzzle,
  label: () => t("omok.puzzles"),
  shortLabel: () => t("omok.puzzles"),
  Sheet: lazy(async () => (await import("../puzzles/sheet.tsx")).PuzzlesSheet, WORDS),
};

export const RECORDS = {
  icon: FolderOpen,
  label: () => t("omok.records"),
  Sheet: lazy(async () => (await import("./files.tsx")).FilesSheet, WORDS),
};

export const RANK = {
  icon: Medal,
  label: () => t("omok.rank"),
  Sheet: lazy(async () => (await import("../rank/rank.tsx")).RankSheet, WORDS),
};

export const STUDY = {
  icon: ListTree,
  label: () => t("omok.study"),
  Sheet: lazy(async () => (await import("../study/sheet.tsx")).StudySheet, "omok-study"),
};
