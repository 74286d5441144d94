import { batch, signal } from "@preact/signals";
import * as v from "valibot";
import { Failure } from "../../../engine/error.ts";
import type { GameRecord } from "../../../engine/protocol.ts";
import type { GameController } from "../../../shell/play/game-controller.ts";
import type { OpenGame } from "../../../shell/play/open-game.ts";
import { warn } from "../../../shell/ui/messages.ts";
import { placeOf, pointAt } from "../board/points.ts";
import { FlatTree, type Omok } from "../protocol.ts";
import {
  childOf,
  flatten,
  lineThrough,
  type Node,
  nodeOf,
  pathTo,
  promote,
  setMarks,
  unflatten,
  visit,
} from "./tree.ts";

const SHAPES = ["△", "□", "○", "✕"];
const LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];

function treeOf({ annotations }: GameRecord): Node {
  try {
    return annotations ? unflatten(v.parse(FlatTree, JSON.parse(annotations))) : nodeOf();
  } catch {
    warn(Failure.of("omok.bad_study"));
    return nodeOf();
  }
}

/**
 * The tree of the game on the analysis board. The game's Record has one line of it as its moves, so
 * that undo, redo and the engine need know of no tree, and all of it as its annotations.
 */
export class Study {
  static readonly #ofGame = new WeakMap<OpenGame<Omok>, Study>();

  readonly root: Node;
  readonly #controller: GameController<Omok>;
  /** A new object after every change, since the nodes themselves are changed in place. */
  readonly #place;

  private constructor(controller: GameController<Omok>) {
    const record = controller.game.record.peek();
    this.#controller = controller;
    this.root = treeOf(record);
    this.#place = signal(this.#placeOf(record));
  }

  static of(controller: GameController<Omok>): Study {
    const study = Study.#ofGame.get(controller.game) ?? new Study(controller);
    Study.#ofGame.set(controller.game, study);
    return study;
  }

  /** The position on the board. */
  get current(): Node {
    return this.#place.value.current;
  }

  /** Through `current`, as far as it can be played. */
  get line(): Node[] {
    return this.#place.value.line;
  }

  /** After each change of the Record's moves or cursor. */
  follow(): void {
    const lastEnd = this.#place.peek().line.at(-1);
    const place = this.#placeOf(this.#controller.game.record.peek());
    this.#place.value = place;
    const end = place.line.at(-1);
    if (place.isNew) this.#save();
    else if (end !== lastEnd && end?.children.length) this.goTo(place.current);
  }

  /** A file's variation may hold a move that the rules refuse. The line then ends before it. */
  goTo(node: Node, changes: Partial<GameRecord> = {}): void {
    const cursor = pathTo(node).length;
    const line =
      this.line.includes(node) && this.line.at(-1)?.children.length === 0
        ? this.line
        : lineThrough(node);
    const show = (length: number) => {
      const moves = line.slice(0, length).map(({ move }) => move);
      this.#controller.amend({ ...changes, moves, times: moves.map(() => 0), cursor });
      this.#place.value = this.#placeOf(this.#controller.game.record.peek());
    };
    try {
      batch(() => show(line.length));
    } catch (thrown) {
      const { move = 0 } = Failure.from(thrown).data;
      if (move > cursor) batch(() => show(move - 1));
      else this.#controller.refuse(thrown);
    }
  }

  promote(): void {
    promote(this.current);
    this.#save();
  }

  /** With all that follows it. */
  remove(node: Node): void {
    const { parent } = node;
    if (!parent?.children.includes(node)) return;
    parent.children = parent.children.filter((child) => child !== node);
    this.#place.value = { ...this.#place.peek(), line: [] };
    this.goTo(parent, { annotations: this.#text() });
  }

  setComment(comment: string): void {
    this.current.comment = comment;
    this.#save();
  }

  /** Gives the point each shape in turn, then the first free letter, and then nothing. */
  cycleMark(point: string): void {
    const { [point]: sign, ...others } = this.current.marks;
    const letter = LETTERS.find((each) => !Object.values(others).includes(each));
    const cycle = [undefined, ...SHAPES, letter];
    const next = cycle[cycle.indexOf(sign) + 1];
    setMarks(this.current, next === undefined ? others : { ...others, [point]: next });
    this.#save();
  }

  /** Moves every stone and mark of the study: a quarter turn clockwise, or left for right. */
  transform(how: "turn" | "mirror"): void {
    const { game } = this.#controller;
    const { size } = game.frame.peek().summary;
    const moved = (text: string) =>
      text.replace(/\b[a-z]\d+\b/g, (point) => {
        const { col, row } = placeOf(size, point);
        const last = size - 1;
        return pointAt(
          size,
          how === "turn" ? { col: last - row, row: col } : { col: last - col, row },
        );
      });
    visit(this.root, (node) => {
      node.move = moved(node.move);
      const marks = Object.entries(node.marks).map(([point, sign]) => [moved(point), sign]);
      setMarks(node, Object.fromEntries(marks));
    });
    this.goTo(this.current, { setup: moved(game.record.peek().setup), annotations: this.#text() });
  }

  /** Adds what the tree lacks of the Record's moves. */
  #placeOf({ moves, cursor }: GameRecord) {
    let [node, isNew] = [this.root, false];
    const line = moves.map((move) => {
      isNew ||= !node.children.some((child) => child.move === move);
      node = childOf(node, move);
      return node;
    });
    return { line, current: line[cursor - 1] ?? this.root, isNew };
  }

  #text(): string {
    return JSON.stringify(flatten(this.root));
  }

  #save(): void {
    this.#place.value = { ...this.#place.peek() };
    this.#controller.annotate(this.#text());
  }
}

export function writeStudy(
  controller: GameController<Omok>,
): Promise<Omok["calls"]["omok.write_study"]["reply"]> {
  const { setup, players } = controller.game.record.peek();
  const tree = flatten(Study.of(controller).root);
  return controller.engine.ask("omok.write_study", { ...tree, setup, players });
}
