// How a player stands in each skill, as a function of the facts.

import { createEmptyCard, fsrs, type Grade, Rating } from "ts-fsrs";
import type { Position } from "../../engine/protocol.ts";
import { type Day, dayOf } from "../i18n/days.ts";
import type { Syllabus } from "./course.ts";
import type { Attempt, Facts } from "./facts.ts";

/** A position of the player's own, in which they missed a skill. */
export type OwnFinding = { id: string; at: number; position: Position };

export type Level = "new" | "placed" | "weak" | "learning" | "strong";

export type Mastery = {
  skill: string;
  chapter: string;
  isElective: boolean;
  level: Level;
  /** From 0 to 1: a running mean of answers, in which a Finding counts as a wrong one. */
  strength: number;
  /** When it should next be practiced. None, if it has never come up. */
  due?: Day;
  /** Those not yet answered right, newest first. */
  findings: OwnFinding[];
  /** The milliseconds that its latest right answers took. */
  times: number[];
};

/** So many right answers in a row make a skill strong, whatever came before. */
export const RUN_TO_PASS = 3;
/** How far one answer moves a strength. */
const STEP = 0.3;
const WEAK_BELOW = 0.45;
const STRONG_FROM = 0.8;
/** Of each day, the scheduler hears how the last few answers went. */
const ANSWERS_A_DAY = 3;

const scheduler = fsrs({ enable_short_term: false });

type Answer = { at: number; isRight: boolean };

function gradeOf(answers: Answer[]): Grade {
  const last = answers.slice(-ANSWERS_A_DAY);
  const right = last.filter(({ isRight }) => isRight).length;
  if (right === last.length) return Rating.Good;
  return 2 * right > last.length ? Rating.Hard : Rating.Again;
}

function dueAfter(answers: Answer[]): Day | undefined {
  const dayOfAnswer = ({ at }: Answer) => dayOf(new Date(at));
  let card = createEmptyCard();
  for (const day of new Set(answers.map(dayOfAnswer))) {
    const ofDay = answers.filter((answer) => dayOfAnswer(answer) === day);
    card = scheduler.next(card, ofDay.at(-1)?.at ?? 0, gradeOf(ofDay)).card;
  }
  return answers.length === 0 ? undefined : dayOf(card.due);
}

function findingsIn({ reviews }: Facts, skill: string): OwnFinding[] {
  return reviews.flatMap(({ id, at, setup, moves, findings }) =>
    findings
      .filter((finding) => finding.skill === skill)
      .map(({ move }) => ({
        id: `${id}/${move}`,
        at,
        position: { setup, moves: moves.slice(0, move) },
      })),
  );
}

function strengthAfter(answers: Answer[]): number {
  const mean = answers.reduce((sum, { isRight }) => sum + STEP * (Number(isRight) - sum), 0.5);
  const run = answers.length - 1 - answers.findLastIndex(({ isRight }) => !isRight);
  return run >= RUN_TO_PASS ? Math.max(mean, STRONG_FROM) : mean;
}

function levelOf(strength: number, isPlaced: boolean, hasComeUp: boolean): Level {
  if (strength >= STRONG_FROM) return "strong";
  if (strength < WEAK_BELOW) return "weak";
  if (isPlaced) return "placed";
  return hasComeUp ? "learning" : "new";
}

function masteryIn(facts: Facts, skill: string, isPlaced: boolean) {
  const own = facts.attempts.filter((attempt) => attempt.skill === skill).sort(inOrder);
  // A lesson shows its answer, and a placement asks for what may never have been taught.
  const drills = own.filter(({ purpose }) => purpose === "drill");
  const found = findingsIn(facts, skill);
  const answers = [...drills, ...found.map(({ at }) => ({ at, isRight: false }))].sort(inOrder);
  const strength = strengthAfter(answers);
  const right = drills.filter(({ isRight }) => isRight);
  const findings = found
    .filter(({ id }) => !right.some(({ finding }) => finding === id))
    .sort(inOrder)
    .reverse();
  const lesson = own.find(({ purpose }) => purpose === "lesson");
  const begun = findings[0] ?? (answers.length === 0 ? lesson : undefined);
  return {
    skill,
    level: levelOf(strength, isPlaced, answers.length > 0 || lesson !== undefined),
    strength,
    due: begun ? dayOf(new Date(begun.at)) : dueAfter(answers),
    findings,
    times: right.slice(-5).map(({ elapsed }) => elapsed),
  };
}

const inOrder = (first: { at: number }, second: { at: number }): number => first.at - second.at;

const isPlacing = ({ purpose, isRight }: Attempt): boolean => purpose === "placement" && isRight;

/** In the order of the course. */
export function masteryOf({ chapters, electives = [] }: Syllabus, facts: Facts): Mastery[] {
  const placing = facts.attempts.filter(isPlacing);
  return Object.entries(chapters).flatMap(([chapter, skills]) => {
    const isPlaced = placing.some(({ skill }) => skills.includes(skill));
    const isElective = electives.includes(chapter);
    return skills.map((skill) => ({ ...masteryIn(facts, skill, isPlaced), chapter, isElective }));
  });
}

export const isPassed = ({ level }: Mastery): boolean => level === "strong" || level === "placed";

export const isDue = ({ due, level }: Mastery, today: Day): boolean =>
  due !== undefined && (due <= today || level === "weak");

/** The first that is not passed, counting on from `after`. Another elective chapter comes last. */
export function nextLesson(masteries: Mastery[], after?: string): string | undefined {
  const at = masteries.findIndex(({ skill }) => skill === after);
  const open = masteries.slice(at + 1).filter((mastery) => !isPassed(mastery));
  const isOnTheWay = ({ isElective, chapter }: Mastery) =>
    !isElective || chapter === masteries[at]?.chapter;
  return (open.find(isOnTheWay) ?? open[0])?.skill;
}
