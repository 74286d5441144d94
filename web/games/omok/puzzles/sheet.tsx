import { ChevronDown } from "lucide";
import { useState } from "preact/hooks";
import type { SheetProps } from "../../../shell/play/game-controller.ts";
import { Button } from "../../../shell/ui/buttons.tsx";
import { Icon } from "../../../shell/ui/icon.tsx";
import { puzzleDeal } from "../deals.ts";
import type { Omok } from "../protocol.ts";
import { t } from "../sheets/words.ts";
import { type Listed, useCourse } from "./course.ts";
import { Gallery, LengthProgress } from "./length.tsx";
import { Picture } from "./picture.tsx";

/** The next unsolved puzzle, then each length with its progress and, when opened, its puzzles. */
export function PuzzlesSheet({ controller, close }: SheetProps<Omok>) {
  const course = useCourse(controller);
  const [opened, setOpened] = useState<number>();
  if (course === undefined) return null;
  const lengths = [...new Set(course.map(({ moves }) => moves))].sort((a, b) => a - b);
  const next = course.find(({ isSolved }) => !isSolved);
  const start = (puzzle: Listed) => {
    close();
    void controller.newGame(() => puzzleDeal(puzzle));
  };
  return (
    <>
      {next ? (
        <section class="omok-next">
          <Picture setup={next.setup} />
          <h3>{t("omok.mode.puzzle", { rank: next.moves })}</h3>
          <Button primary onClick={() => start(next)}>
            {t("omok.puzzle.start", { number: next.number })}
          </Button>
        </section>
      ) : (
        <p>{t("omok.puzzle.all")}</p>
      )}
      <div class="omok-lengths">
        {lengths.map((rank) => (
          <section>
            <button
              type="button"
              aria-expanded={rank === opened}
              onClick={() => setOpened(rank === opened ? undefined : rank)}
            >
              <LengthProgress course={course} rank={rank} />
              <Icon of={ChevronDown} />
            </button>
            {rank === opened && <Gallery course={course} rank={rank} start={start} />}
          </section>
        ))}
      </div>
    </>
  );
}
