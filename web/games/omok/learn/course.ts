import type { Engine } from "../../../engine/engine.ts";
import type { DrillRequest } from "../../../engine/protocol.ts";
import type { Course, Drill, Note } from "../../../shell/learn/course.ts";
import { wordReason } from "../coach/hint.ts";
import type { Judgement, Omok } from "../protocol.ts";
import type { Skill } from "../skills.ts";
import { openingDrill } from "./openings.ts";
import { syllabus } from "./syllabus.ts";
import { how, t } from "./words.ts";

function faultOf(
  { fault, line }: Judgement,
  played: string,
  skill: string,
): Note<Omok> | undefined {
  if (fault === null || fault === "not_asked") return undefined;
  const cause = fault === "loses" && line.length === 0 ? "delays" : fault;
  return {
    text: () => t(`omok.fault.${skill === "five" ? "no_five" : cause}`, { played }),
    shown: { step: "why", overlay: { played, sequence: line, isOpponents: true } },
  };
}

function guideOf({ line: [, move, ...rest] }: Judgement): Note<Omok> | undefined {
  if (move === undefined) return undefined;
  return {
    text: () => t("omok.drill.goOn", { move }),
    shown: { step: "why", overlay: { move, sequence: rest.length > 0 ? [move, ...rest] : [] } },
  };
}

async function drillOf(
  engine: Engine<Omok>,
  { skill, seed, from }: DrillRequest,
  signal: AbortSignal,
): Promise<Drill<Omok> | undefined> {
  const { drill } = await engine.ask("omok.drill", { skill, seed, from }, signal);
  if (drill === null) return undefined;
  if ("asked" in drill) return openingDrill(engine, skill, drill);
  const { record, goal, color, win_in: count } = drill;
  const { why, overlay } = wordReason(drill, drill.move);
  return {
    record,
    task: { text: () => t(`omok.task.${goal}`, { color, count }) },
    how,
    looks: [{ step: "why", overlay: { lines: drill.lines, sequence: [] } }],
    solution: {
      text: skill === "right-defence" ? () => `${why()} ${t("omok.drill.otherBlocks")}` : why,
      shown: { step: "why", overlay },
    },
    async judge(played, move, stop) {
      const asked = { skill, setup: record.setup, moves: record.moves, played, move };
      const judgement = await engine.ask("omok.judge", asked, stop);
      return { ...judgement, note: faultOf(judgement, move, skill), guide: guideOf(judgement) };
    },
  };
}

export const courseOf = (engine: Engine<Omok>): Course<Omok> => ({
  ...syllabus,
  idea: (skill: Skill) => t(`omok.idea.${skill}`),
  spot: (skill: Skill) => t(`omok.spot.${skill}`),
  drill: (request, signal) => drillOf(engine, request, signal),
  async mistakes({ setup, moves }, reviewer) {
    const { findings, overlooked } = await reviewer.ask("omok.review", { setup, moves });
    return [...findings, ...overlooked];
  },
  skillAt: async (position, reviewer) => (await reviewer.ask("omok.hint", position)).skill,
});
