// What is said after a game: why it was lost, and where it was left to luck.

import type { Engine } from "../../../engine/engine.ts";
import { Failure } from "../../../engine/error.ts";
import type { Position } from "../../../engine/protocol.ts";
import type { Mark } from "../../../shell/play/replay-controller.ts";
import type { Text } from "../../../shell/ui/messages.ts";
import type { Finding, Mines, Sketch, Verdict } from "../protocol.ts";
import { t } from "../words.ts";
import { asideOf, formatRisk, inTellingOrder, reasonOf, titleOf } from "./steps.ts";

/** In milliseconds. */
export const REVIEW_TIME = 1000;

export async function judgeLoss(
  position: Position,
  engine: Engine<Mines>,
  signal: AbortSignal,
): Promise<Text> {
  const verdict = await engine.ask("mines.verdict", position, signal);
  const wasChord = position.moves.at(-1)?.startsWith("c");
  return () =>
    wasChord ? `${t("mines.verdict.chord")} ${sentenceOf(verdict)}` : sentenceOf(verdict);
}

function sentenceOf(verdict: Verdict): string {
  const risk = formatRisk(verdict.probability);
  if (verdict.kind !== "forced") return t(`mines.verdict.${verdict.kind}`, { risk });
  if (!verdict.exact) return t("mines.verdict.estimate", { risk });
  const least = formatRisk(verdict.safest.probability);
  return t(least === risk ? "mines.verdict.forced" : "mines.verdict.risky", { risk, least });
}

export async function* review(
  { setup, moves }: Position,
  engine: Engine<Mines>,
  signal: AbortSignal,
): AsyncIterable<Mark<Mines>> {
  const position = { setup, moves };
  const verdict = await engine.ask("mines.verdict", position, signal).catch((thrown: unknown) => {
    if (Failure.from(thrown).code !== "mines.not_lost") throw thrown;
  });
  if (verdict) yield* marksOfLoss(verdict, moves.length - 1);

  const request = { ...position, time_ms: REVIEW_TIME };
  const { findings, complete } = await engine.ask("mines.review", request, signal);
  yield* findings.filter(({ move }) => !verdict || move < moves.length - 1).map(markOfGuess);
  if (!complete) yield { cursor: 0, tone: "step", text: () => t("mines.review.partial") };
  else if (!verdict && findings.length === 0) {
    yield { cursor: 0, tone: "step", text: () => t("mines.review.clean") };
  }
}

function markOfGuess(finding: Finding): Mark<Mines> {
  const { move, cell, probability, safe, advised } = finding;
  const needless = finding.kind === "needless_guess";
  return {
    cursor: move,
    tone: needless ? "mistake" : "doubt",
    title: () => t(needless ? "mines.title.needless" : "mines.title.forced"),
    text: () => wordGuess(finding),
    overlay: {
      target: { cell, tone: needless || advised ? "mistake" : "advised", probability },
      safe: safe ? [safe] : [],
      safest: advised ?? undefined,
    },
  };
}

function wordGuess({ kind, probability, skill, advised }: Finding): string {
  const risk = formatRisk(probability);
  if (advised) return t("mines.review.risky", { risk, least: formatRisk(advised.probability) });
  if (kind === "forced_guess") return t("mines.review.forced", { risk });
  const sentence = t("mines.review.needless", { risk });
  if (skill === null) return sentence;
  return `${sentence} ${t("mines.review.skill", { skill: t(`mines.skill.${skill}`) })}`;
}

/** A page for each step of the proof, the last of which is the verdict. */
function marksOfLoss(verdict: Verdict, cursor: number): Mark<Mines>[] {
  const target: Sketch["target"] = {
    cell: verdict.cell,
    tone: "mistake",
    probability: verdict.probability,
  };
  const text = () => sentenceOf(verdict);
  if (verdict.kind === "forced") {
    return [{ cursor, tone: "doubt", text, overlay: { target, safest: verdict.safest } }];
  }
  const { steps, kind } = verdict;
  if (steps.length === 0) {
    const safe = kind === "needless" ? [verdict.safe] : [];
    return [{ cursor, tone: "mistake", text, overlay: { target, safe } }];
  }
  return steps.map((step, index) => {
    const safe = steps.slice(0, index).flatMap((earlier) => earlier.safe);
    const page = { cursor, text: () => reasonOf(step), aside: asideOf(step) };
    const overlay = { step: inTellingOrder(step), safe };
    return index < steps.length - 1
      ? { ...page, tone: "step", title: () => titleOf(step), overlay }
      : {
          ...page,
          tone: "mistake",
          title: () => `${t(`mines.title.${kind}`)} ${titleOf(step)}`,
          overlay: { ...overlay, target },
        };
  });
}
