// The drills of the chapter on openings.

import type { Engine } from "../../../engine/engine.ts";
import type { Drill } from "../../../shell/learn/course.ts";
import type { Shown } from "../../../shell/play/open-game.ts";
import { nameOfOpening } from "../move-names.ts";
import type { Omok, OpeningDrill, Overlay } from "../protocol.ts";
import { how, t } from "./words.ts";

const drawn = (overlay: Partial<Overlay>): Shown<Omok> => ({
  step: "why",
  overlay: { sequence: [], ...overlay },
});

/** What differs between the chapter's two kinds of task. */
type Wording = Pick<Drill<Omok>, "task" | "conclusion"> & {
  /** What the lesson and the solution draw. */
  aid: Partial<Overlay>;
  solution(move: string): string;
  fault(played: string): string;
};

/** Of two mirror images only the later is numbered, as in books. */
function numbersOf(openings: OpeningDrill["openings"]): Record<string, string> {
  const points = new Map(Object.entries(openings).map(([point, opening]) => [opening, point]));
  return Object.fromEntries([...points].map(([opening, point]) => [point, opening.slice(1)]));
}

const naming = ({ asked, openings }: OpeningDrill): Wording => ({
  task: { text: () => t("omok.task.opening", { name: nameOfOpening(asked) }) },
  conclusion: { text: () => `${nameOfOpening(asked)}.` },
  aid: { labels: numbersOf(openings) },
  solution: (move) => t("omok.drill.makes", { move, name: nameOfOpening(asked) }),
  fault: (move) =>
    openings[move]
      ? t("omok.drill.makes", { move, name: nameOfOpening(openings[move]) })
      : t("omok.fault.no_opening", { move }),
});

function mirroring({ asked }: OpeningDrill): Wording {
  const aid = { offer: asked };
  return {
    task: { text: () => t("omok.task.alike", { asked }), shown: drawn(aid) },
    conclusion: { text: () => "", shown: drawn(aid) },
    aid,
    solution: (move) => t("omok.drill.alike", { move, asked }),
    fault: (move) =>
      t(move === asked ? "omok.fault.same_offer" : "omok.fault.not_alike", { move, asked }),
  };
}

export function openingDrill(
  engine: Engine<Omok>,
  skill: string,
  drill: OpeningDrill,
): Drill<Omok> {
  const { record, answers, asked } = drill;
  const { task, conclusion, aid, solution, fault } =
    skill === "alike-offers" ? mirroring(drill) : naming(drill);
  const move = answers.at(-1) ?? "";
  return {
    record,
    task,
    conclusion,
    how,
    looks: [drawn(aid)],
    solution: { text: () => solution(move), shown: drawn({ ...aid, move }) },
    async judge(played, tried, stop) {
      const request = {
        skill,
        setup: record.setup,
        moves: record.moves,
        played,
        move: tried,
        asked,
      };
      const judgement = await engine.ask("omok.judge", request, stop);
      const note = {
        text: () => `${fault(tried)} ${task.text()}`,
        shown: drawn({ ...task.shown?.overlay, played: tried }),
      };
      return { ...judgement, note: judgement.fault === null ? undefined : note };
    },
  };
}
