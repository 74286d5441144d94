import type { Engine } from "../../../engine/engine.ts";
import { FAMILIES, type Family, type Grade, type Lesson, type Technique } from "../names.ts";
import type { Sudoku } from "../protocol.ts";

/** `practice` is the technique itself, or the nearest one that puzzles can be made for. */
export type Page = { key: Lesson; family: Family; grade: Grade; practice: Technique };

/** The Learn pages in order. One that has no puzzles of its own follows the one that it practices. */
export function pagesOf(engine: Pick<Engine<Sudoku>, "call">): Page[] {
  const { techniques } = engine.call("sudoku.techniques", {});
  return (Object.keys(FAMILIES) as Family[]).flatMap((family) =>
    FAMILIES[family].flatMap((skill) =>
      techniques.filter(({ practice }) => practice === skill).map((page) => ({ ...page, family })),
    ),
  );
}
