import type { Engine } from "../../../engine/engine.ts";
import type { GameRecord } from "../../../engine/protocol.ts";
import type { Mark } from "../../../shell/play/replay-controller.ts";
import { directionOf } from "../input/moves.ts";
import type { Fifteen } from "../protocol.ts";
import { t } from "../words.ts";

/** Marks each move that made the solution longer, and sums up after the last. */
export async function* review(
  { setup, moves }: GameRecord,
  engine: Engine<Fifteen>,
  signal: AbortSignal,
): AsyncIterable<Mark<Fifteen>> {
  const ask = () => engine.ask("fifteen.review", { setup, moves }, signal);
  let verdict = await ask();
  while (!verdict.done) verdict = await ask();

  const { played, best, proven, wasted: lost, findings } = verdict;
  for (const { index: cursor, kind, wasted: count, better } of findings) {
    const move = better ?? undefined;
    const values = { played: directionOf(moves[cursor] ?? ""), better: move && directionOf(move) };
    yield {
      cursor,
      tone: kind,
      title: () => t("fifteen.review.cost", { count }),
      text: () => t(move ? "fifteen.review.better" : "fifteen.review.detour", values),
      overlay: { move },
    };
  }
  const text = () => t("fifteen.review.total", { played, best, proven, lost });
  yield { cursor: moves.length, tone: "step", text };
}
