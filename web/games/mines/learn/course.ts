import type { Engine } from "../../../engine/engine.ts";
import type { DrillRequest } from "../../../engine/protocol.ts";
import type { Course, Drill, Note } from "../../../shell/learn/course.ts";
import { isTouchScreen } from "../../../shell/ui/media.ts";
import { whyChord } from "../coach/hint.ts";
import { REVIEW_TIME } from "../coach/review.ts";
import { asideOf, formatRisk, inTellingOrder, reasonOf } from "../coach/steps.ts";
import { Tools } from "../panels.tsx";
import type { Judgement, Mines, Place, Risk, Step } from "../protocol.ts";
import type { Skill } from "../skills.ts";
import { syllabus } from "./syllabus.ts";
import { t } from "./words.ts";

/** The words are of the whole step, and the drawing of what is left of it. */
function stepNote(step: Step, isChord: boolean, answers: string[]): Note<Mines> {
  const left = (action: string, cells: Place[]) =>
    cells.filter((cell) => isChord || answers.includes(`${action}${cell}`));
  const drawn = {
    ...inTellingOrder(step),
    safe: left("o", step.safe),
    mines: left("f", step.mines),
  };
  return {
    text: () => (isChord ? whyChord() : `${reasonOf(step)} ${asideOf(step)?.() ?? ""}`),
    shown: { step: "why", overlay: { step: drawn } },
  };
}

const guessNote = ({ cell, probability }: Risk): Note<Mines> => ({
  text: () => t("mines.why.safest", { risk: formatRisk(probability) }),
  shown: { step: "why", overlay: { target: { cell, probability, tone: "advised" } } },
});

function faultOf({ fault, slip }: Judgement): Note<Mines> | undefined {
  if (fault === null || slip === null) return undefined;
  return {
    text: () => t(`mines.fault.${fault}`, { risk: formatRisk(slip.probability) }),
    shown: { step: "where", overlay: { target: { cell: slip.cell, tone: "mistake" } } },
  };
}

const OWN_TASKS = ["satisfied", "full", "chord", "count", "guess"] as const;

async function drillOf(
  engine: Engine<Mines>,
  { skill, seed, from }: DrillRequest,
  signal: AbortSignal,
): Promise<Drill<Mines> | undefined> {
  const { drill } = await engine.ask("mines.drill", { skill, seed, from }, signal);
  if (drill === null) return undefined;
  const { record, step, guess } = drill;
  const guide = (answers: string[]) =>
    step ? stepNote(step, skill === "chord", answers) : guessNote(guess as Risk);
  const task = OWN_TASKS.find((own) => own === skill) ?? "pattern";
  const how = skill === "chord" ? skill : step?.mines.length ? "flag" : "open";
  return {
    record,
    task: { text: () => t(`mines.task.${task}`, { skill: syllabus.skillName(skill) }) },
    how: () => t(`mines.how.${how}`, { touch: isTouchScreen() }),
    looks: step ? [{ step: "where", overlay: { step } }] : [],
    solution: guide(drill.answers),
    async judge(played, move, stop) {
      const asked = { skill, setup: record.setup, moves: record.moves, played, move };
      const judgement = await engine.ask("mines.judge", asked, stop);
      return { ...judgement, note: faultOf(judgement), guide: guide(judgement.answers) };
    },
  };
}

export const courseOf = (engine: Engine<Mines>): Course<Mines> => ({
  ...syllabus,
  idea: (skill: Skill) => t(`mines.idea.${skill}`),
  spot: (skill: Skill) => t(`mines.spot.${skill}`),
  drill: (request, signal) => drillOf(engine, request, signal),
  holdsMoves: true,
  Tools,
  async mistakes({ setup, moves }, reviewer) {
    return (await reviewer.ask("mines.review", { setup, moves, time_ms: REVIEW_TIME })).findings;
  },
  skillAt: async (position, reviewer) => (await reviewer.ask("mines.hint", position)).skill,
});
