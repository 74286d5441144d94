import type { Syllabus } from "../../../shell/learn/course.ts";
import { isBasic } from "../names.ts";
import { CHAPTERS, type Chapter } from "../skills.ts";
import { techniqueName } from "../words.ts";
import { type Topic, t } from "./words.ts";

/** Those whose boards are not classic. */
const ELECTIVES: Chapter[] = ["children", "killer", "jigsaw", "lines_and_dots"];

export const syllabus: Syllabus = {
  id: "sudoku",
  chapters: CHAPTERS,
  electives: ELECTIVES,
  catalogs: ["sudoku", "sudoku-lessons"],
  chapterName: (chapter: Chapter) => t(`sudoku.chapter.${chapter}`),
  skillName: (skill: Topic) => (isBasic(skill) ? t(`sudoku.skill.${skill}`) : techniqueName(skill)),
};
