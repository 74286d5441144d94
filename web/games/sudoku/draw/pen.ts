// What taps and keys do to a draft.

import { batch, type Signal, signal } from "@preact/signals";
import { placeOf } from "../board/design.ts";
import { BLANK, type Draft, drafts, type Sort, withGroup } from "./draft.ts";

export const TOOLS = ["groups", "digits"] as const;

/** The same cell, or two with an edge in common. */
function areClose(...cells: [string, string]): boolean {
  const [one, other] = [placeOf(cells[0]), placeOf(cells[1])];
  return Math.abs(one.row - other.row) + Math.abs(one.col - other.col) <= 1;
}

export class Pen {
  readonly sort: Sort;
  readonly tool: Signal<(typeof TOOLS)[number]> = signal("groups");
  /** The cells of the group that is being drawn or changed, or the cell that is to get a digit. */
  readonly chosen = signal<string[]>([]);
  /** The draft before each change. */
  readonly #history = signal<Draft[]>([]);
  /** What has been typed of the chosen cage's sum. */
  #typed = "";

  constructor(sort: Sort) {
    this.sort = sort;
  }

  get #key(): string {
    return `${this.sort.kind} ${this.sort.side}`;
  }

  get draft(): Draft {
    return drafts.value[this.#key] ?? BLANK;
  }

  get canUndo(): boolean {
    return this.#history.value.length > 0;
  }

  #groupAt(cell: string | undefined) {
    return this.draft.groups.find(({ cells }) => cell !== undefined && cells.includes(cell));
  }

  /** A cell of a finished group chooses that group. One beside the new group joins it, and any other starts afresh. */
  touch(cell: string, isDragged = false): void {
    const own = this.#groupAt(cell);
    const goesOn = isDragged || this.chosen.value.some((other) => areClose(cell, other));
    const drawn = goesOn && !this.#groupAt(this.chosen.value[0]) ? this.chosen.value : [];
    if (this.tool.value === "digits") this.#choose([cell]);
    else if (isDragged && (own || drawn.length === 0 || drawn.includes(cell))) return;
    else if (own) this.#choose(own.cells);
    else
      this.#choose(drawn.includes(cell) ? drawn.filter((each) => each !== cell) : [...drawn, cell]);
    const cells = this.chosen.value;
    if (this.sort.kind === "jigsaw" && !own && cells.length === this.sort.side) {
      this.#change(withGroup(this.draft, { cells, sum: 0 }, this.sort), []);
    }
  }

  type(digit: number): void {
    const cells = this.chosen.value;
    const [cell] = cells;
    if (cell === undefined) return;
    if (this.tool.value === "digits") {
      if (digit <= this.sort.side)
        this.#change({ ...this.draft, givens: { ...this.draft.givens, [cell]: digit } });
    } else if (this.sort.kind === "killer") {
      this.#typed = (this.#typed.length < 2 ? this.#typed : "") + digit;
      this.#change(withGroup(this.draft, { cells, sum: Number(this.#typed) }, this.sort));
    }
  }

  erase(): void {
    const group = this.#groupAt(this.chosen.value[0]);
    if (this.tool.value === "digits") this.type(0);
    else if (group)
      this.#change(
        { ...this.draft, groups: this.draft.groups.filter((each) => each !== group) },
        [],
      );
    else this.#choose([]);
  }

  letGo(): void {
    this.#choose([]);
  }

  clear(): void {
    this.#change(BLANK, []);
  }

  undo(): void {
    const before = this.#history.value.at(-1);
    if (before === undefined) return;
    this.#history.value = this.#history.value.slice(0, -1);
    drafts.value = { ...drafts.value, [this.#key]: before };
    this.#choose([]);
  }

  #choose(cells: string[]): void {
    this.chosen.value = cells;
    this.#typed = "";
  }

  #change(draft: Draft, chosen?: string[]): void {
    batch(() => {
      this.#history.value = [...this.#history.value, this.draft];
      drafts.value = { ...drafts.value, [this.#key]: draft };
      if (chosen) this.#choose(chosen);
    });
  }
}
