/** The grades of no-guess boards, easiest first. */
export const LOGICS = ["easy", "medium", "hard", "evil"] as const;
