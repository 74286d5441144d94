// A game's page together with its course.

import { newTab } from "./device.ts";

export async function newLearner(game: string, deal?: object) {
  const tab = await newTab(game, deal);
  const { engine } = tab.controller;
  const { courseOf } = await import(`../../web/games/${game}/learn/course.ts`);
  const course = await courseOf(engine);
  const facts = await import("../../web/shell/learn/facts.ts");
  const { masteryOf } = await import("../../web/shell/learn/mastery.ts");
  const { reviewRecentGames } = await import("../../web/shell/learn/quiet-review.ts");
  const { DrillSet } = await import("../../web/shell/learn/drill-set.ts");
  return {
    ...tab,
    ...facts,
    engine,
    course,
    review: () => reviewRecentGames({ rules: tab.rules, course, engine }),
    masteries: async () => masteryOf(course, await facts.loadFacts(course.id)),
    async begin(plan) {
      await tab.controller.learn("practice");
      const set = new DrillSet(tab.controller, course, plan);
      await set.next();
      return set;
    },
  };
}

export type Learner = Awaited<ReturnType<typeof newLearner>>;
