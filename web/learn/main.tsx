import { GAMES } from "../shell/games.ts";
import type { Syllabus } from "../shell/learn/course.ts";
import { loadFacts } from "../shell/learn/facts.ts";
import { masteryOf } from "../shell/learn/mastery.ts";
import { t } from "../shell/learn/words.ts";
import { mountSummary } from "../shell/pages/summary-page.tsx";
import { LearnPage } from "./page.tsx";

const found = import.meta.glob<Syllabus>("../games/*/learn/syllabus.ts", {
  eager: true,
  import: "syllabus",
});
const syllabuses = GAMES.flatMap((game) => found[`../games/${game}/learn/syllabus.ts`] ?? []);

void mountSummary({
  catalogs: ["learn", ...syllabuses.flatMap(({ catalogs }) => catalogs)],
  title: () => `${t("menu.learn")} · Quadrille`,
  load: () =>
    Promise.all(
      syllabuses.map(async (syllabus) => ({
        syllabus,
        masteries: masteryOf(syllabus, await loadFacts(syllabus.id)),
      })),
    ),
  draw: (courses) => <LearnPage courses={courses} />,
});
