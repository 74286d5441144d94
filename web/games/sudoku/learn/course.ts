import type { Engine } from "../../../engine/engine.ts";
import type { Course } from "../../../shell/learn/course.ts";
import { loadCoach } from "../coach/load.ts";
import { kindOf } from "../coach/steps.ts";
import { playOrder, practice } from "../deals.ts";
import { Tools } from "../input/tools.tsx";
import type { Order } from "../mode.ts";
import { isBasic } from "../names.ts";
import type { Sudoku } from "../protocol.ts";
import { drillOf } from "./drill.ts";
import { syllabus } from "./syllabus.ts";
import { type Topic, t } from "./words.ts";

const SMALL: Order = { kind: "classic", size: 4, grade: "beginner" };

/** Where to go on from a lesson whose boards are not classic. */
const ORDERS: Record<string, Order> = {
  small_rules: SMALL,
  small_single: SMALL,
  last_in_sum: { kind: "killer", size: 6, grade: "easy" },
  cage_combination: { kind: "killer", size: 9, grade: "easy" },
  rule_of_45: { kind: "killer", size: 9, grade: "medium" },
  confined_digit: { kind: "killer", size: 9, grade: "medium" },
  innies_outies: { kind: "killer", size: 9, grade: "hard" },
  jigsaw_single: { kind: "jigsaw", size: 6, grade: "easy" },
  common_peers: { kind: "jigsaw", size: 9, grade: "hard" },
  leftovers: { kind: "jigsaw", size: 9, grade: "hard" },
  thermometer_bounds: { kind: "thermo", size: 9, grade: "easy" },
  arrow_bounds: { kind: "arrow", size: 9, grade: "easy" },
  dot_pair: { kind: "kropki", size: 9, grade: "easy" },
};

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
      const order = ORDERS[technique ?? skill];
      if (order) return () => playOrder(controller, order);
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
