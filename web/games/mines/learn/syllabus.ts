import type { Syllabus } from "../../../shell/learn/course.ts";
import { CHAPTERS, type Chapter, type Skill } from "../skills.ts";
import { t } from "./words.ts";

export const syllabus: Syllabus = {
  id: "mines",
  chapters: CHAPTERS,
  catalogs: ["mines-hints", "mines-lessons"],
  chapterName: (chapter: Chapter) => t(`mines.chapter.${chapter}`),
  skillName: (skill: Skill) => t(`mines.skill.${skill}`),
};
