// Which drills a lesson, a practice set and a placement are made of.

import type { Day } from "../i18n/days.ts";
import { meanOf } from "../progress/results.ts";
import type { Syllabus } from "./course.ts";
import type { Attempt } from "./facts.ts";
import { isDue, type Mastery, type OwnFinding, RUN_TO_PASS } from "./mastery.ts";

export type Item = { skill: string; purpose: Attempt["purpose"]; finding?: OwnFinding };

/** Each function is given `marks`: for every item so far, whether it was right at the first try. */
export type Plan = {
  next(marks: boolean[]): Item | undefined;
  /** One for each step to the end: right, missed, or still to come. */
  steps(marks: boolean[]): (boolean | undefined)[];
};

const padded = (marks: boolean[], length: number) =>
  Array.from({ length }, (_, index) => marks[index]);

/** Drills until three in a row have been right. */
export function drillPlan(skill: string): Plan {
  const runIn = (marks: boolean[]) => marks.slice(marks.lastIndexOf(false) + 1);
  return {
    next: (marks) => (runIn(marks).length < RUN_TO_PASS ? { skill, purpose: "drill" } : undefined),
    steps: (marks) => padded(marks.at(-1) === false ? [false] : runIn(marks), RUN_TO_PASS),
  };
}

/** A worked example of `topic`, and then drills. */
export function lessonPlan(topic: string, skill = topic): Plan {
  const drills = drillPlan(skill);
  return {
    next: (marks) =>
      marks.length === 0 ? { skill: topic, purpose: "lesson" } : drills.next(marks.slice(1)),
    steps: (marks) => [marks.length > 0 || undefined, ...drills.steps(marks.slice(1))],
  };
}

/** One drill from the middle of each chapter, until one is missed. */
export function placementPlan({ chapters, electives = [] }: Syllabus): Plan {
  const probes = Object.entries(chapters)
    .filter(([chapter]) => !electives.includes(chapter))
    .map(([, skills]) => skills[Math.floor(skills.length / 2)]);
  return {
    next(marks) {
      const skill = marks.every(Boolean) ? probes[marks.length] : undefined;
      return skill === undefined ? undefined : { skill, purpose: "placement" };
    },
    steps: (marks) => padded(marks, probes.length),
  };
}

/** All in milliseconds. */
const PRACTICE_TIME = 5 * 60_000;
const DRILL_TIME = { usual: 30_000, least: 20_000, most: 75_000 };

/** What being due adds to a skill's need: as much as a strength of one half gives it. */
const DUE_NEED = 0.25;

const needOf = (mastery: Mastery, today: Day): number =>
  ((1 - mastery.strength) ** 2 + (isDue(mastery, today) ? DUE_NEED : 0)) *
  Math.sqrt(1 + mastery.findings.length);

function timeFor({ times }: Mastery): number {
  const mean = times.length === 0 ? DRILL_TIME.usual : meanOf(times);
  return Math.min(Math.max(mean, DRILL_TIME.least), DRILL_TIME.most);
}

/**
 * Five minutes, shared among the skills that have come up in proportion to their need. A skill's
 * turns go alternately to a position of the player's own and to a fresh one.
 */
export function practiceItems(masteries: Mastery[], today: Day): Item[] {
  const shares = masteries
    .filter(({ due }) => due !== undefined)
    .map((mastery) => ({ mastery, need: needOf(mastery, today), turns: 0 }));
  const claimOf = ({ need, turns }: (typeof shares)[number]) => need / (turns + 1);
  const items: Item[] = [];
  for (let time = 0; time < PRACTICE_TIME && shares.length > 0; ) {
    const share = shares.reduce((best, each) => (claimOf(each) > claimOf(best) ? each : best));
    const { skill, findings } = share.mastery;
    const finding = share.turns % 2 === 0 ? findings[share.turns / 2] : undefined;
    items.push({ skill, purpose: "drill", finding });
    share.turns++;
    time += timeFor(share.mastery);
  }
  return items;
}

export const planOf = (items: Item[]): Plan => ({
  next: (marks) => items[marks.length],
  steps: (marks) => padded(marks, items.length),
});
