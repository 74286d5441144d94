import type { Syllabus } from "../../../shell/learn/course.ts";
import { CHAPTERS, type Chapter, type Skill } from "../skills.ts";
import { t } from "./words.ts";

export const syllabus: Syllabus = {
  id: "fifteen",
  chapters: CHAPTERS,
  catalogs: ["fifteen-lessons"],
  chapterName: (chapter: Chapter) => t(`fifteen.chapter.${chapter}`),
  skillName: (skill: Skill) => t(`fifteen.skill.${skill}`),
};
