import type { Engine } from "../../../engine/engine.ts";
import type { GameRecord } from "../../../engine/protocol.ts";
import type { Mark } from "../../../shell/definition.ts";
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

  const { played, best, proven, wasted, better } = verdict;
  for (const [cursor, count] of wasted.entries()) {
    if (count === 0) continue;
    const move = better[cursor] ?? undefined;
    const values = { played: directionOf(moves[cursor] ?? ""), better: move && directionOf(move) };
    yield {
      cursor,
      tone: count > 2 ? "mistake" : "doubt",
      title: () => t("fifteen.review.cost", { count }),
      text: () => t(move ? "fifteen.review.better" : "fifteen.review.detour", values),
      overlay: { move },
    };
  }
  const lost = wasted.reduce((sum, count) => sum + count, 0);
  const text = () => t("fifteen.review.total", { played, best, proven, lost });
  yield { cursor: moves.length, tone: "step", text };
}
