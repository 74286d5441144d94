import type { Engine } from "../../../engine/engine.ts";
import type { Course } from "../../../shell/learn/course.ts";
import { loadCoach } from "../coach/load.ts";
import { kindOf } from "../coach/steps.ts";
import { practice } from "../deals.ts";
import { Tools } from "../input/tools.tsx";
import type { Sudoku } from "../protocol.ts";
import { drillOf } from "./drill.ts";
import { syllabus } from "./syllabus.ts";
import { isBasic, type Topic, t } from "./words.ts";

function sizeOf(topic: Topic): number {
  if (/pair|x_wing/.test(topic)) return 2;
  return /triple|swordfish/.test(topic) ? 3 : 4;
}

const tell = (part: "idea" | "spot") => (topic: Topic) =>
  t(`sudoku.${part}.${isBasic(topic) ? topic : kindOf(topic)}`, { size: sizeOf(topic) });

export async function courseOf(engine: Engine<Sudoku>): Promise<Course<Sudoku>> {
  const [{ techniques }] = await Promise.all([engine.ask("sudoku.techniques", {}), loadCoach()]);
  const asides = techniques.filter(({ key, practice }) => key !== practice);
  return {
    ...syllabus,
    asides: Object.fromEntries(asides.map(({ key, practice }) => [key, practice])),
    idea: tell("idea"),
    spot: tell("spot"),
    drill: (request, signal) => drillOf(engine, request, signal),
    Tools,
    playWith(controller, skill) {
      const technique = techniques.find(({ key }) => key === skill)?.practice;
      return (
        technique &&
        (() => void controller.newGame((signal) => practice(engine, technique, signal)))
      );
    },
    async mistakes({ setup, moves, times }, reviewer) {
      return (await reviewer.ask("sudoku.review", { setup, moves, times })).findings;
    },
  };
}
