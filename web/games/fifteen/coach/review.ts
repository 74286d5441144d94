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
  const reviewed = await engine.ask("fifteen.review", { setup, moves }, signal);
  const { played, best, proven, wasted: lost, findings } = reviewed;
  for (const { move: cursor, kind, wasted: count, turn } of findings) {
    const move = turn ?? undefined;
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
