// The engine's hints, reviews and solutions, as the shell takes them.

import type { Engine } from "../../../engine/engine.ts";
import { Failure } from "../../../engine/error.ts";
import type { GameRecord } from "../../../engine/protocol.ts";
import { formatDuration } from "../../../shell/i18n/format.ts";
import { describeFailure } from "../../../shell/i18n/translate.ts";
import type { Hint } from "../../../shell/play/coach.ts";
import type { GameController } from "../../../shell/play/game-controller.ts";
import type { Mark } from "../../../shell/play/replay-controller.ts";
import { LinkButton } from "../../../shell/ui/link-button.tsx";
import { isAbort, say } from "../../../shell/ui/messages.ts";
import { designIn, designOf, symbolOf } from "../board/design.ts";
import type { Design, Finding, Reason, Sudoku } from "../protocol.ts";
import { LinkByLink } from "../sheets/illustration.tsx";
import { techniqueName } from "../words.ts";
import { aside, explain, isChain, t, whereToLook } from "./sentences.ts";

export { Explanation, Ground } from "./figure.tsx";
export { solve } from "./solve.ts";

export async function hint(
  controller: GameController<Sudoku>,
  signal: AbortSignal,
): Promise<Hint<Sudoku>> {
  const found = await controller.engine.ask("sudoku.hint", controller.game.position, signal);
  const design = designIn(controller);
  switch (found.kind) {
    case "step": {
      const { step, skill, moves } = found;
      const reason = { ...found, design };
      return {
        skill,
        where: () => whereToLook(step.look, design),
        title: () => `${techniqueName(step.technique)}.`,
        why: () => explain(reason),
        aside: () => aside(reason),
        extra: () => (
          <>
            {linkToChain(controller, reason)}{" "}
            <LinkButton onClick={() => void controller.learn(`learn=${step.technique}`)}>
              {t("sudoku.hint.learn")}
            </LinkButton>
          </>
        ),
        overlay: { look: step.look.cells, reason },
        moves,
      };
    }
    case "wrong_entry":
    case "wrong_note": {
      const { kind, cell, digit, look, moves } = found;
      return {
        where: () => `${t(`sudoku.hint.${kind}.where`)} ${whereToLook(look, design)}`,
        why: () => t(`sudoku.hint.${kind}`, { cell, digit: symbolOf(design, digit) }),
        overlay: {
          look: look.cells,
          wrong: [cell],
          missing: kind === "wrong_note" ? [cell, digit] : undefined,
        },
        moves,
      };
    }
    default:
      throw Failure.of(found.kind === "solved" ? "game.over" : `sudoku.hint.${found.kind}`);
  }
}

/** A long chain is more than one drawing can show, and a nested one has links that it leaves out. */
export function linkToChain(controller: GameController<Sudoku>, reason: Reason) {
  const label = () => t("sudoku.link.all");
  const Sheet = () => (
    <div class="sudoku-lesson">
      <LinkByLink label={techniqueName(reason.step.technique)} reason={reason} />
    </div>
  );
  const open = () => controller.dialogs.openSheet({ label, Sheet });
  return isChain(reason.step) && <LinkButton onClick={open}>{label()}</LinkButton>;
}

export async function review(
  record: GameRecord,
  engine: Engine<Sudoku>,
  signal: AbortSignal,
): Promise<Mark<Sudoku>[]> {
  const { setup, moves, times } = record;
  const { findings } = await engine.ask("sudoku.review", { setup, moves, times }, signal);
  return findings.map((finding) => markOf(finding, designOf(engine, setup)));
}

function markOf(finding: Finding, design: Design): Mark<Sudoku> {
  const { move, kind, cell, digit, pause_ms, step, board, candidates } = finding;
  const reason = step && board && candidates ? { step, board, candidates, design } : undefined;
  const toFind = (missed: Reason) =>
    `${t("sudoku.review.toFind", { technique: techniqueName(missed.step.technique) })} ${explain(missed)}`;
  return {
    cursor: move,
    tone: kind === "pause" ? "doubt" : "mistake",
    title: () =>
      t(`sudoku.review.${kind}`, {
        cell: cell ?? "",
        digit: symbolOf(design, digit ?? 0),
        time: formatDuration(pause_ms),
      }),
    text: () => (reason ? toFind(reason) : ""),
    aside: () => (reason ? aside(reason) : ""),
    overlay: {
      look: [],
      reason,
      wrong: cell ? [cell] : [],
      slip: kind === "wrong_entry" && cell && digit ? [cell, digit] : undefined,
    },
  };
}

/** Opens the replay viewer on every step from the givens to the solution. */
export async function walkThrough(controller: GameController<Sudoku>): Promise<void> {
  const { setup, mode } = controller.game.record.value;
  const signal = controller.whileHere;
  const report = (count: number) => say(() => t("sudoku.solution.working", { count }));
  controller.closeReplay();
  controller.coach.dismiss();
  try {
    report(0);
    const slices = controller.engine.follow("sudoku.explain", { puzzle: setup }, signal);
    for await (const { steps, count, solved, done } of slices) {
      if (!done) {
        report(count);
        continue;
      }
      say(solved ? undefined : () => t("error.sudoku.hint.beyond_techniques"));
      if (steps.length === 0) return;
      controller.takeHelp("solution");
      const design = designOf(controller.engine, setup);
      const marks = steps.map((reasoning, at) =>
        stepMark(controller, { ...reasoning, design }, at),
      );
      controller.watch({ setup, mode, moves: steps.map(({ move }) => move) }).annotate(marks);
    }
  } catch (thrown) {
    if (!isAbort(thrown)) say(() => describeFailure(thrown));
  }
}

const stepMark = (
  controller: GameController<Sudoku>,
  reason: Reason,
  cursor: number,
): Mark<Sudoku> => ({
  cursor,
  tone: "step",
  title: () => `${techniqueName(reason.step.technique)}.`,
  text: () => explain(reason),
  aside: () => aside(reason),
  extra: () => linkToChain(controller, reason),
  overlay: { look: [], reason },
});
