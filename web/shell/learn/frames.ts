import type { GameTypes } from "../play/open-game.ts";
import type { Course, Drill, Note } from "./course.ts";

const sentencesOf = (text: string): string[] => text.trim().split(/(?<=[.!?])\s+/);

/** What a lesson tells before the player moves, a sentence at a time: the idea, how to spot it, and why it works here. */
export function framesOf<G extends GameTypes>(
  course: Course<G>,
  skill: string,
  { looks, solution }: Drill<G>,
): Note<G>[] {
  const general = sentencesOf(`${course.idea(skill)} ${course.spot(skill)}`);
  return [
    ...general.map((sentence, index) => ({
      text: () => sentence,
      shown: looks[index] ?? looks.at(-1),
    })),
    ...sentencesOf(solution.text()).map((sentence) => ({
      text: () => sentence,
      shown: solution.shown,
    })),
  ];
}
