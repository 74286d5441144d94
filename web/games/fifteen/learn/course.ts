import type { Engine } from "../../../engine/engine.ts";
import type { DrillRequest } from "../../../engine/protocol.ts";
import type { Course, Drill, Note } from "../../../shell/learn/course.ts";
import type { Shown } from "../../../shell/play/open-game.ts";
import { isTouchScreen } from "../../../shell/ui/media.ts";
import { nameOf } from "../board/faces.ts";
import { directionOf } from "../input/moves.ts";
import type { Fifteen, Way } from "../protocol.ts";
import type { Skill } from "../skills.ts";
import { syllabus } from "./syllabus.ts";
import { t } from "./words.ts";

/** The tiles and their targets, with nothing of the way there. */
const goalOf = ({ tiles, targets, locked }: Way): Shown<Fifteen> => ({
  step: "where",
  overlay: { tiles, targets, locked },
});

/** One slide at a time: a whole way's arrows would cover the tiles. */
function guideOf(way: Way): Note<Fifteen> {
  const { remaining: moves, first_tile, move } = way;
  return {
    text: () =>
      t("fifteen.next", { moves, slid: nameOf(first_tile), direction: directionOf(move) }),
    shown: { step: "why", overlay: { ...goalOf(way).overlay, move } },
  };
}

function taskOf({ tiles, remaining: moves }: Way): string {
  const [first, second, third] = tiles.map(nameOf);
  return t("fifteen.drill.task", { count: tiles.length, first, second, third, moves });
}

async function drillOf(
  engine: Engine<Fifteen>,
  { skill, seed, from }: DrillRequest,
  signal: AbortSignal,
): Promise<Drill<Fifteen> | undefined> {
  const { drill } = await engine.ask("fifteen.drill", { skill, seed, from }, signal);
  if (drill === null) return undefined;
  const { record } = drill;
  const goal = goalOf(drill.way);
  return {
    record,
    task: { text: () => taskOf(drill.way), shown: goal },
    how: () => t("fifteen.drill.how", { touch: isTouchScreen() }),
    looks: [goal],
    solution: guideOf(drill.way),
    async judge(played, move, stop) {
      const asked = { skill, setup: record.setup, moves: record.moves, played, move };
      const { way, fault, ...judgement } = await engine.ask("fifteen.judge", asked, stop);
      if (way === null) return judgement;
      const text = () =>
        t(fault ? `fifteen.fault.${fault}` : "fifteen.drill.left", { moves: way.remaining });
      return { ...judgement, note: { text, shown: goal }, guide: guideOf(way) };
    },
  };
}

export const courseOf = (engine: Engine<Fifteen>): Course<Fifteen> => ({
  ...syllabus,
  idea: (skill: Skill) => t(`fifteen.idea.${skill}`),
  spot: (skill: Skill) => t(`fifteen.spot.${skill}`),
  drill: (request, signal) => drillOf(engine, request, signal),
  async mistakes({ setup, moves }, reviewer) {
    return (await reviewer.ask("fifteen.detours", { setup, moves })).findings;
  },
  async skillAt(position, reviewer) {
    return (await reviewer.ask("fifteen.hint", { ...position, method: "teach" })).skill;
  },
});
