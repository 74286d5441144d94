// The puzzles that are won in one number of moves, `rank`.

import { Check } from "lucide";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { BoardProps } from "../../../shell/definition.ts";
import { Icon } from "../../../shell/ui/icon.tsx";
import { Progress } from "../../../shell/ui/progress.tsx";
import { puzzleDeal } from "../deals.ts";
import { modeOf } from "../mode.ts";
import type { Omok } from "../protocol.ts";
import { t } from "../sheets/words.ts";
import { type Listed, useCourse } from "./course.ts";
import { Picture } from "./picture.tsx";
import "./puzzles.css";

type LengthProps = { course: Listed[]; rank: number };

export function LengthProgress({ course, rank }: LengthProps) {
  const puzzles = course.filter(({ moves }) => moves === rank);
  const [solved, count] = [puzzles.filter(({ isSolved }) => isSolved).length, puzzles.length];
  return (
    <Progress done={solved} of={count}>
      <span class="omok-length">
        {t("omok.mode.puzzle", { rank })}{" "}
        <small>{t("omok.puzzle.progress", { solved, count })}</small>
      </span>
    </Progress>
  );
}

type GalleryProps = LengthProps & { current?: string; start: (puzzle: Listed) => void };

export function Gallery({ course, rank, current, start }: GalleryProps) {
  const puzzles = course.filter(({ moves }) => moves === rank);
  const stop = puzzles.find(({ setup }) => setup === current) ?? puzzles[0];
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    element.current?.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  }, [current]);
  return (
    <div ref={element} class="omok-puzzles">
      {puzzles.map((puzzle) => (
        <button
          type="button"
          aria-current={puzzle.setup === current || undefined}
          // Beside a board they are one tab stop, on the way to the tools. The sheet has them all.
          tabIndex={current === undefined || puzzle === stop ? 0 : -1}
          onClick={() => start(puzzle)}
        >
          <Picture setup={puzzle.setup} />
          {puzzle.number}
          {puzzle.isSolved && (
            <i role="img" aria-label={t("omok.puzzle.solved")}>
              <Icon of={Check} />
            </i>
          )}
        </button>
      ))}
    </div>
  );
}

/** Those that are as long as the puzzle on the board. */
export function Siblings({ controller, game }: BoardProps<Omok>) {
  const course = useCourse(controller);
  if (course === undefined) return null;
  const length = { course, rank: modeOf(game).rank };
  const start = (puzzle: Listed) => void controller.newGame(() => puzzleDeal(puzzle));
  return (
    <>
      <LengthProgress {...length} />
      <div class="scrolls">
        <Gallery {...length} current={game.record.peek().setup} start={start} />
      </div>
    </>
  );
}
