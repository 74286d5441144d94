import { range } from "../../../board/geometry.ts";
import type { Mode } from "../../../engine/protocol.ts";
import { gradeName } from "../mode.ts";
import { Diagram } from "./diagram.tsx";
import "./paper.css";
import { t } from "./words.ts";

export type Printable = { setup: string; mode: Mode; solution: string | null };
type Numbered = Printable & { number: number };
export type Leaf = { puzzles: Numbered[]; perPage: number; isSolutions: boolean };

const SOLUTIONS_PER_PAGE = 12;

/** The pages of a booklet: its puzzles, then their solutions. */
export function paginate(puzzles: Printable[], perPage: number, withSolutions: boolean): Leaf[] {
  const numbered = puzzles.map((puzzle, index) => ({ ...puzzle, number: index + 1 }));
  const leaves = (all: Numbered[], perPage: number, isSolutions: boolean) =>
    range(Math.ceil(all.length / perPage)).map((page) => ({
      puzzles: all.slice(page * perPage, (page + 1) * perPage),
      perPage,
      isSolutions,
    }));
  const solved = numbered.filter(({ solution }) => withSolutions && solution !== null);
  return [...leaves(numbered, perPage, false), ...leaves(solved, SOLUTIONS_PER_PAGE, true)];
}

export function Page({ puzzles, perPage, isSolutions }: Leaf) {
  const title = t(isSolutions ? "sudoku.print.solutions" : "sudoku.print.puzzles");
  return (
    <section class="sudoku-page" data-per-page={perPage} data-solutions={isSolutions || undefined}>
      <header>
        <b>{title}</b> Quadrille
      </header>
      <div>
        {puzzles.map(({ setup, mode, solution, number }) => (
          <figure>
            <figcaption>
              <b>{number}</b> {gradeName(mode)}
            </figcaption>
            <Diagram
              label={`${title} ${number}`}
              givens={setup}
              digits={(isSolutions && solution) || setup}
            />
          </figure>
        ))}
      </div>
    </section>
  );
}
