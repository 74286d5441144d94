import type { Syllabus } from "../../../shell/learn/course.ts";
import { CHAPTERS, type Chapter, type Skill } from "../skills.ts";
import { t } from "./words.ts";

export const syllabus: Syllabus = {
  id: "omok",
  chapters: CHAPTERS,
  electives: ["openings"],
  catalogs: ["omok-lessons"],
  chapterName: (chapter: Chapter) => t(`omok.chapter.${chapter}`),
  skillName: (skill: Skill) => t(`omok.skill.${skill}`),
};
