import { signal } from "@preact/signals";
import { ScanSearch } from "lucide";
import type { Engine } from "../../../engine/engine.ts";
import type { GameRecord } from "../../../engine/protocol.ts";
import type { ControllerProps } from "../../../shell/play/game-controller.ts";
import type { Mark, ReplayController } from "../../../shell/play/replay-controller.ts";
import { Button, IconButton } from "../../../shell/ui/buttons.tsx";
import type { Omok } from "../protocol.ts";
import { awaitNetwork } from "./network.ts";
import { t } from "./words.ts";
import "./review.css";
import { analyzePosition } from "../study/shown.ts";
import { tryAgainstComputer } from "./trial.ts";

/** Black's chance to win after each count of moves, as far as the review has come. */
const chances = signal<(number | undefined)[]>([]);

export async function* review(
  { setup, moves, start }: GameRecord,
  engine: Engine<Omok>,
  stop: AbortSignal,
): AsyncGenerator<Mark<Omok>> {
  chances.value = [];
  await awaitNetwork(engine);
  const slices = engine.follow("omok.review", { setup, moves }, stop);
  let markedFrom = moves.length;
  for await (const { positions, findings } of slices) {
    chances.value = positions.map((position) => position?.chance);
    // The review works from the end, and takes no finding back.
    const news = findings.filter(({ move }) => start <= move && move < markedFrom);
    markedFrom = news[0]?.move ?? markedFrom;
    for (const { move, kind, better, line, unsure } of news) {
      const words = unsure ? "unsure" : kind;
      yield {
        cursor: move,
        tone: kind === "mistake" ? "doubt" : "mistake",
        title: () => t(`omok.mark.${words}`),
        text: () => t(`omok.mark.${words}.text`, { played: moves[move], better }),
        overlay: { move: better, played: moves[move], sequence: kind === "missed_win" ? line : [] },
      };
    }
  }
}

export function ReviewPanel({
  controller,
  replay,
}: ControllerProps<Omok> & { replay: ReplayController<Omok> }) {
  const { game } = replay;
  return (
    <div class="replay-row omok-review">
      <div class="replay-track">{!replay.offeredReview.value && <Graph replay={replay} />}</div>
      <Button disabled={game.isOver.value} onClick={() => tryAgainstComputer(controller, game)}>
        {t("omok.review.try")}
      </Button>
      <IconButton
        icon={ScanSearch}
        label={t("omok.review.analyze")}
        onClick={() => analyzePosition(controller, game.position)}
      />
    </div>
  );
}

/** Black's share of the height is its chance to win. */
function Graph({ replay }: { replay: ReplayController<Omok> }) {
  const { cursor, length } = replay;
  const known = chances.value.flatMap((chance, at) =>
    chance === undefined ? [] : [{ at, chance }],
  );
  const outline = known.map(({ at, chance }) => `${at},${1 - chance}`).join(" ");
  const now = chances.value[cursor];
  const label =
    now === undefined ? t("omok.review.graph") : t("omok.review.chance", { chance: now });
  return (
    <svg
      class="omok-graph"
      role="img"
      aria-label={label}
      viewBox={`0 0 ${length || 1} 1`}
      preserveAspectRatio="none"
      onPointerDown={({ clientX, currentTarget }) => {
        const { left, width } = currentTarget.getBoundingClientRect();
        replay.seek(Math.round(((clientX - left) / width) * length));
      }}
    >
      <title>{label}</title>
      {known[0] && <rect x={known[0].at} width={length} height="1" class="white" />}
      {known[0] && <polygon points={`${known[0].at},1 ${outline} ${length},1`} class="black" />}
      <path d={`M0 .5H${length}`} class="even" />
      <path d={`M${cursor} 0V1`} class="now" />
    </svg>
  );
}
