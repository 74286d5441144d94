import type { Syllabus } from "../../../shell/learn/course.ts";
import { CHAPTERS, type Chapter } from "../skills.ts";
import { techniqueName } from "../words.ts";
import { isBasic, type Topic, t } from "./words.ts";

export const syllabus: Syllabus = {
  id: "sudoku",
  chapters: CHAPTERS,
  catalogs: ["sudoku", "sudoku-lessons"],
  chapterName: (chapter: Chapter) => t(`sudoku.chapter.${chapter}`),
  skillName: (skill: Topic) => (isBasic(skill) ? t(`sudoku.skill.${skill}`) : techniqueName(skill)),
};
