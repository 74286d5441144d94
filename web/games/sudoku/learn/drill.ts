// The engine's drills, in words and drawings.

import type { Engine } from "../../../engine/engine.ts";
import type { DrillRequest } from "../../../engine/protocol.ts";
import { formatList } from "../../../shell/i18n/format.ts";
import type { Drill, Note } from "../../../shell/learn/course.ts";
import type { Shown } from "../../../shell/play/open-game.ts";
import {
  cellIndex,
  cellsIn,
  designOf,
  housesOf,
  inSightOf,
  placeOf,
  readDigit,
  symbolOf,
  writeDigit,
} from "../board/design.ts";
import { linkToChain } from "../coach/coach.tsx";
import { explain } from "../coach/sentences.ts";
import { isSingle } from "../coach/steps.ts";
import { chooseMode, select } from "../input/entry-state.ts";
import { loadKinds } from "../kinds/load.ts";
import { isPlain } from "../names.ts";
import type { Design, Judgement, Reason, Sudoku } from "../protocol.ts";
import { syllabus } from "./syllabus.ts";
import { t } from "./words.ts";

/** A lesson opens on the plain form of its technique, if so many tries find one. */
const PLAIN_VARIANTS = [null, "type1", "trap"];
const MOST_TRIES = 4;

/** The part of a drill that depends on what kind it is. `guide` is for the answers that are left. */
type Wording = Omit<Drill<Sudoku>, "record" | "solution" | "judge"> & {
  guide(answers: string[]): Note<Sudoku>;
};

const looking = (look: string[]): Shown<Sudoku> => ({ step: "where", overlay: { look } });

/** An answer is a cell, a sign and a digit, as in "r4c5=7". */
const cellOf = (answer = "") => answer.slice(0, -2);
const digitOf = (answer = "") => answer.slice(-1);

function rules([first]: string[], design: Design): Wording {
  const lookAt = (kind: string, answer = first) =>
    looking(
      housesOf(design, cellOf(answer)).flatMap((house) =>
        house[0] === kind ? cellsIn(design, house) : [],
      ),
    );
  return {
    task: { text: () => t("sudoku.task.rules") },
    how: () => t("sudoku.how.place"),
    looks: ["r", "c", "b", "r"].map((kind) => lookAt(kind)),
    guide: ([next]) => ({
      text: () =>
        t("sudoku.why.rules", {
          row: placeOf(cellOf(next)).row + 1,
          digit: symbolOf(design, readDigit(digitOf(next))),
        }),
      shown: lookAt("r", next),
    }),
  };
}

function notes([first]: string[], design: Design): Wording {
  const cell = cellOf(first);
  const peers = looking(inSightOf(design, cell).filter((other) => other !== cell));
  return {
    task: { text: () => t("sudoku.task.notes") },
    how: () => t("sudoku.how.note"),
    looks: [peers],
    prepare() {
      chooseMode("center");
      select(cellIndex(design, cell));
    },
    guide: (answers) => ({
      text: () => t("sudoku.why.notes", { digits: formatList(answers.map(digitOf)) }),
      shown: peers,
    }),
  };
}

/** Without the removals that have been made. */
function whatIsLeft(reason: Reason, answers: string[]): Reason {
  const isLeft = ([cell, digit]: [string, number]) =>
    answers.includes(`${cell}-${writeDigit(digit)}`);
  const remove = reason.step.remove.filter(isLeft);
  const candidates = [...reason.candidates];
  for (const [cell, digit] of reason.step.remove.filter((each) => !isLeft(each))) {
    const index = cellIndex(reason.design, cell);
    candidates[index] = candidates[index]?.replace(writeDigit(digit), "") ?? "";
  }
  return { ...reason, candidates, step: { ...reason.step, remove } };
}

function technique(reason: Reason): Wording {
  const { technique: key, look, place } = reason.step;
  const places = place.length > 0;
  const values = () => ({ technique: syllabus.skillName(key) });
  const kind = isSingle(key)
    ? (key as "full_house" | "hidden_single" | "naked_single")
    : places
      ? "place"
      : "remove";
  return {
    task: { text: () => t(`sudoku.task.${kind}`, values()) },
    how: () => t(places ? "sudoku.how.place" : "sudoku.how.remove"),
    looks: [looking(look.cells)],
    prepare: () => chooseMode(places ? "digit" : "center"),
    extra: (controller) => linkToChain(controller, reason),
    guide: (answers) => ({
      text: () => explain(reason),
      shown: { step: "why", overlay: { look: [], reason: whatIsLeft(reason, answers) } },
    }),
  };
}

function faultOf({ fault, slip }: Judgement, design: Design): Note<Sudoku> | undefined {
  if (fault === null || slip === null) return undefined;
  const { cell, digit, blocker } = slip;
  return {
    text: () =>
      t(`sudoku.fault.${fault}`, { cell, digit: symbolOf(design, digit), blocker: blocker ?? "" }),
    shown: { step: "why", overlay: { look: [], wrong: blocker ? [cell, blocker] : [cell] } },
  };
}

export async function drillOf(
  engine: Engine<Sudoku>,
  { isExample, ...request }: DrillRequest & { isExample: boolean },
  signal: AbortSignal,
  tries = 1,
): Promise<Drill<Sudoku> | undefined> {
  const { drill } = await engine.ask("sudoku.drill", request, signal);
  if (drill === null) return undefined;
  const { record, answers, reason } = drill;
  if (isExample && tries < MOST_TRIES && !PLAIN_VARIANTS.includes(reason?.step.variant ?? null)) {
    return drillOf(engine, { ...request, isExample, seed: request.seed + 1 }, signal, tries + 1);
  }
  const { skill } = request;
  if (!isPlain(record.setup)) await loadKinds(engine);
  const design = designOf(engine, record.setup);
  const { guide, ...wording } =
    reason === null
      ? notes(answers, design)
      : skill.endsWith("rules")
        ? rules(answers, design)
        : technique({ ...reason, design });
  return {
    ...wording,
    record,
    solution: guide(answers),
    async judge(played, move, stop) {
      const asked = { skill, setup: record.setup, moves: record.moves, played, move };
      const judgement = await engine.ask("sudoku.judge", asked, stop);
      const goesOn = judgement.answers.length > 0;
      return {
        ...judgement,
        note: faultOf(judgement, design),
        guide: goesOn ? guide(judgement.answers) : undefined,
      };
    },
  };
}
