import { batch, type ReadonlySignal, signal } from "@preact/signals";
import { randomSeed } from "../../engine/engine.ts";
import type { GameController } from "../play/game-controller.ts";
import { type GameTypes, OpenGame } from "../play/open-game.ts";
import { randomId } from "../storage/entry.ts";
import { say, warn } from "../ui/messages.ts";
import type { Course, Drill } from "./course.ts";
import { DrillRun } from "./drill-run.ts";
import { addAttempt } from "./facts.ts";
import type { Item, Plan } from "./plans.ts";

/** `isOwn` if it is a position from the player's own game. */
type Made<G extends GameTypes> = { drill: Drill<G>; isOwn: boolean };

export type Turn<G extends GameTypes> = { item: Item; run: DrillRun<G>; isOwn: boolean };

/** Goes through a Plan: it puts each drill on the board, files its Attempt, and makes the next ahead. */
export class DrillSet<G extends GameTypes> {
  readonly plan: Plan;
  readonly #turn = signal<Turn<G> | undefined>(undefined);
  readonly turn: ReadonlySignal<Turn<G> | undefined> = this.#turn;
  readonly #marks = signal<boolean[]>([]);
  readonly marks: ReadonlySignal<boolean[]> = this.#marks;
  readonly #isOver = signal(false);
  readonly isOver: ReadonlySignal<boolean> = this.#isOver;
  readonly #isLoading = signal(false);
  readonly isLoading: ReadonlySignal<boolean> = this.#isLoading;
  readonly #controller: GameController<G>;
  readonly #course: Course<G>;
  readonly #closing = new AbortController();
  #ahead: { item: Item; made: Promise<Made<G>> } | undefined;

  constructor(controller: GameController<G>, course: Course<G>, plan: Plan) {
    this.#controller = controller;
    this.#course = course;
    this.plan = plan;
  }

  /** Leaves the drill on the board, solved or not, for the next one. */
  async next(): Promise<void> {
    if (this.#isLoading.peek() || this.#isOver.peek()) return;
    this.#turn.peek()?.run.finish();
    const item = this.plan.next(this.#marks.peek());
    if (item === undefined) {
      this.#isOver.value = true;
      return;
    }
    this.#isLoading.value = true;
    await this.#take(item).then((made) => this.#begin(item, made), warn);
    this.#isLoading.value = false;
  }

  close(): void {
    this.#closing.abort();
    const { exercise } = this.#controller.learning;
    const run = this.#turn.peek()?.run;
    if (exercise.peek() === run) exercise.value = undefined;
    run?.close();
  }

  #take(item: Item): Promise<Made<G>> {
    const ahead = this.#ahead;
    this.#ahead = undefined;
    const isIt = ahead?.item.skill === item.skill && ahead.item.finding === item.finding;
    return isIt ? ahead.made : this.#make(item);
  }

  async #make({ skill, purpose, finding }: Item): Promise<Made<G>> {
    const { signal } = this.#closing;
    const request = { skill, seed: randomSeed(), isExample: purpose === "lesson" };
    // A backup may hold a position that the engine refuses.
    const own =
      finding &&
      (await this.#course
        .drill({ ...request, from: finding.position }, signal)
        .catch(() => undefined));
    const drill = own ?? ((await this.#course.drill(request, signal)) as Drill<G>);
    return { drill, isOwn: own !== undefined };
  }

  #begin(item: Item, { drill, isOwn }: Made<G>): void {
    if (this.#closing.signal.aborted) return;
    const { engine, learning } = this.#controller;
    const begun = Date.now();
    const run = new DrillRun(new OpenGame(engine, drill.record), drill, {
      holdsMoves: this.#course.holdsMoves ?? false,
      isExample: item.purpose === "lesson",
      onEnd: (isRight) => this.#file(item, isRight, Math.max(0, Date.now() - begun)),
    });
    this.#turn.peek()?.run.close();
    batch(() => {
      say(undefined);
      this.#turn.value = { item, run, isOwn };
      learning.exercise.value = run;
    });
    this.#makeAhead();
  }

  #makeAhead(): void {
    const marks = this.#marks.peek();
    const item = this.plan.next([...marks, true]) ?? this.plan.next([...marks, false]);
    this.#ahead = item && { item, made: this.#make(item) };
    // A failure is told when the drill is wanted.
    this.#ahead?.made.catch(() => undefined);
  }

  #file({ skill, purpose, finding }: Item, isRight: boolean, elapsed: number): void {
    this.#marks.value = [...this.#marks.peek(), isRight];
    const attempt = { id: randomId(), at: Date.now(), skill, purpose, isRight, elapsed };
    void addAttempt(this.#course.id, finding ? { ...attempt, finding: finding.id } : attempt);
  }
}
