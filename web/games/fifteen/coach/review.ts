import type { Engine } from "../../../engine/engine.ts";
import type { GameRecord } from "../../../engine/protocol.ts";
import type { Mark } from "../../../shell/play/replay-controller.ts";
import { countOf, directionOf } from "../input/moves.ts";
import type { Fifteen } from "../protocol.ts";
import { t } from "../words.ts";

/** A push that began well should have stopped sooner, and any other have gone another way. */
export function adviceOn(move: string, better: string | null): string {
  const played = directionOf(move);
  if (better === null) return t("fifteen.review.detour", { played });
  return directionOf(better) === played
    ? t("fifteen.review.too_far", { played, count: countOf(move), enough: countOf(better) })
    : t("fifteen.review.better", { played, better: directionOf(better) });
}

/** Marks each move that made the solution longer, and sums up after the last. */
export async function* review(
  { setup, moves }: GameRecord,
  engine: Engine<Fifteen>,
  signal: AbortSignal,
): AsyncIterable<Mark<Fifteen>> {
  const reviewed = await engine.ask("fifteen.review", { setup, moves }, signal);
  const { played, best, proven, wasted: lost, findings } = reviewed;
  for (const { move: cursor, kind, wasted: count, better } of findings) {
    yield {
      cursor,
      tone: kind,
      title: () => t("fifteen.review.cost", { count }),
      text: () => adviceOn(moves[cursor] ?? "", better),
      overlay: { move: better ?? undefined },
    };
  }
  const text = () => t("fifteen.review.total", { played, best, proven, lost });
  yield { cursor: moves.length, tone: "step", text };
}
