import { range } from "../../../board/geometry.ts";
import type { Mode } from "../../../engine/protocol.ts";
import { rulesOf } from "../kinds/sentences.ts";
import { gradeName } from "../mode.ts";
import type { Design } from "../protocol.ts";
import { Diagram } from "./diagram.tsx";
import "./paper.css";
import { t } from "./words.ts";

export type Printable = { design: Design; mode: Mode; solution: string | null };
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

/** A worksheet has a line for the name and the date, and tells even the usual rules. */
export function Page({
  puzzles,
  perPage,
  isSolutions,
  isWorksheet,
}: Leaf & { isWorksheet: boolean }) {
  const told = puzzles.filter(
    ({ design }) => !isSolutions && (isWorksheet || design.kind !== "classic"),
  );
  const rules = new Set(told.map(({ design }) => design.prose || rulesOf(design, true)));
  const title = t(isSolutions ? "sudoku.print.solutions" : "sudoku.print.puzzles");
  return (
    <section class="sudoku-page" data-per-page={perPage} data-solutions={isSolutions || undefined}>
      <header>
        <b>{title}</b>
        {isWorksheet &&
          !isSolutions && [
            <span>{t("sudoku.print.name")}</span>,
            <span>{t("sudoku.print.date")}</span>,
          ]}
        Quadrille
      </header>
      <aside>{[...rules].join(" ")}</aside>
      <div>
        {puzzles.map(({ design, mode, solution, number }) => (
          <figure>
            <figcaption>
              <b>{number}</b> {design.title || gradeName(mode)} {design.author}
            </figcaption>
            <Diagram
              label={`${title} ${number}`}
              design={design}
              digits={(isSolutions && solution) || undefined}
            />
          </figure>
        ))}
      </div>
    </section>
  );
}
