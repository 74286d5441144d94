import { h } from "preact";
import type { Size } from "../../../board/geometry.ts";
import type { Hint } from "../../../shell/play/coach.ts";
import type { GameController } from "../../../shell/play/game-controller.ts";
import { isTouchScreen } from "../../../shell/ui/media.ts";
import { Orientation } from "../board/orientation.ts";
import { open } from "../input/moves.ts";
import { chordsOnClick } from "../preferences.ts";
import type { Advice, Mines, Place, Step } from "../protocol.ts";
import { t } from "../words.ts";
import { asideOf, formatRisk, inTellingOrder, reasonOf, titleOf } from "./steps.ts";

export async function hint(
  controller: GameController<Mines>,
  signal: AbortSignal,
): Promise<Hint<Mines>> {
  const { game, engine } = controller;
  const advice = await engine.ask("mines.hint", game.position, signal);
  const worded = { ...wordAdvice(advice, game.frame.peek()), skill: advice.skill ?? undefined };
  if (advice.kind !== "start") return worded;
  // The first opening has to deal the mines, after any move that takes a flag off its cell.
  const apply = () => {
    for (const move of advice.moves.slice(0, -1)) controller.play(move);
    open(controller, advice.cell);
  };
  return { ...worded, apply };
}

export function wordAdvice(advice: Advice, size: Size): Hint<Mines> {
  const { moves, doubtful } = advice;
  switch (advice.kind) {
    case "start":
      return {
        where: () => t("mines.where.start", placeOn(size, advice.cell)),
        why: () => t("mines.why.start"),
        overlay: { target: { cell: advice.cell, tone: "advised" } },
        moves,
      };
    case "step": {
      const isChord = advice.skill === "chord";
      return {
        where: () => whereToLook(advice.step, size),
        title: () => (isChord ? `${t("mines.skill.chord")}.` : titleOf(advice.step)),
        why: () => (isChord ? whyChord() : reasonOf(advice.step)),
        aside: asideOf(advice.step),
        extra: () => h("span", { class: "visually-hidden" }, spellOut(advice.step, size)),
        overlay: { step: inTellingOrder(advice.step), doubtful },
        moves,
      };
    }
    case "wrong-flag": {
      const step = advice.steps.at(-1);
      const safe = advice.steps.flatMap((earlier) => earlier.safe);
      return {
        where: () => t("mines.where.wrongFlag", placeOn(size, advice.cell)),
        title: () => t("mines.title.wrongFlag"),
        why: () => (step ? reasonOf(step) : ""),
        aside: step && asideOf(step),
        overlay: {
          step: step && inTellingOrder(step),
          safe,
          target: { cell: advice.cell, tone: "mistake" },
          doubtful,
        },
        moves,
      };
    }
    case "guess": {
      const { cell, probability, safest, exact } = advice;
      return {
        where: () => t("mines.where.guess", { ...placeOn(size, cell), exact }),
        title: () => t(advice.unavoidable ? "mines.title.coinToss" : "mines.title.guess"),
        why: () => whyGuess(advice),
        overlay: { target: { cell, tone: "advised", probability }, safest, doubtful },
        moves,
      };
    }
  }
}

export function whyChord(): string {
  const how = isTouchScreen() ? "tap" : chordsOnClick.value ? "click" : "middle";
  return t("mines.why.chord", { how });
}

function whyGuess({ probability, safest, unavoidable, exact }: Extract<Advice, { kind: "guess" }>) {
  const risks = { risk: formatRisk(probability), least: formatRisk(safest.probability) };
  if (!exact) return t("mines.why.estimate", risks);
  if (unavoidable) return t("mines.why.coinToss", risks);
  return t(risks.risk === risks.least ? "mines.why.safest" : "mines.why.bolder", risks);
}

function whereToLook({ numbers, pattern }: Step, size: Size): string {
  const [first] = numbers;
  if (first === undefined || pattern === "count")
    return t("mines.where.count", { count: numbers.length });
  return t("mines.where.numbers", { ...placeOn(size, first), count: numbers.length });
}

/** What the drawing shows, for a screen reader. */
function spellOut(step: Step, size: Size): string {
  const MOST = 8;
  const sentences = (kind: "safe" | "mines") =>
    step[kind].slice(0, MOST).map((cell) => t(`mines.spelled.${kind}`, placeOn(size, cell)));
  return [...sentences("safe"), ...sentences("mines")].join(" ");
}

/** As the cell's own label has it. */
function placeOn(size: Size, place: Place) {
  const { col, row } = new Orientation(size).posOf(place);
  return { col: col + 1, row: row + 1 };
}
