// What must be true of a player's games and results, with no storage, clock or page in it.

import type { Position, Rules, Status } from "./rules/rules.ts";

/** A game as a tab holds it. The moves past the cursor have been undone. Replaced, never changed. */
export type Line = Readonly<
  Position & { cursor: number; isHelped?: boolean; helpedAt?: number[]; hasEnded?: boolean }
>;

export type Game = {
  line: Line;
  /** Shared by the copies of one game, which give one result between them. */
  family: number;
  /** The day whose challenge it is. */
  day?: string;
  /** The link that it came by. */
  link?: string;
  /** The board was not dealt to the player for this game, so its result is filed apart. */
  isApart?: boolean;
  /** It began with a friend's moves, or with mines that had been seen. */
  hasHeadStart?: boolean;
  arrivedFinished?: boolean;
  /** The player has moved or taken help in it. */
  isPlayed?: boolean;
  /** New game or Restart was pressed on it. */
  isReplaced?: boolean;
  isDeleted?: boolean;
};

export type Result = { family: number; isApart?: boolean; isAssisted: boolean | "either" };

/** What a tab shows. Its line falls behind the game's when the other tab plays on. */
export type View = { game: Game; line: Line };

/** The games in a backup, as they were when it was made. */
export type Snapshot = { original: Game; saved: Game }[];

/** How far back a page must remember which games were played last. */
const RECENT = 5;

export const positionOf = ({ setup, moves, cursor }: Line): Position => ({
  setup,
  moves: moves.slice(0, cursor),
});

export const continues = (later: Position, earlier: Position): boolean =>
  later.setup.startsWith(earlier.setup) &&
  earlier.moves.every((move, index) => later.moves[index] === move);

const haveParted = (a: Game, b: Game) => !continues(a.line, b.line) && !continues(b.line, a.line);

export const isStale = ({ game, line }: View): boolean => line !== game.line;

const isListed = (game: Game): boolean => Boolean(game.isPlayed || game.link) && !game.isDeleted;

export class Model {
  readonly games: Game[] = [];
  readonly results: Result[] = [];
  readonly solvedDays = new Set<string>();
  readonly #rules: Rules;
  readonly #helpedBoards = new Set<string>();
  readonly #restartedMinefields = new Set<string>();
  /** For each board, the families of the games that have ended on it. */
  readonly #endings = new Map<string, Set<number>>();
  /** For a game, the copy that an import has set beside it. */
  readonly #importedCopies = new Map<Game, Game>();
  /** Played, started or chosen, the latest first, and not given up for a new game since. */
  #recent: Game[] = [];

  constructor(rules: Rules) {
    this.#rules = rules;
  }

  statusOf(line: Line): Status {
    return this.#rules.status(positionOf(line));
  }

  isUnfinished({ line }: { line: Line }): boolean {
    return this.statusOf(line) === "playing";
  }

  isInProgress(game: Game): boolean {
    return Boolean(game.isPlayed) && !game.isDeleted && this.isUnfinished(game);
  }

  openingOf(setup: string): string[] {
    return this.#rules.opening?.(setup) ?? [];
  }

  /** What My games and an export hold. */
  get listed(): Game[] {
    return this.games.filter(isListed);
  }

  /** The game that a new tab must open, if there is one. */
  get gameToResume(): Game | undefined {
    return this.#recent.find((game) => !game.isDeleted && this.isUnfinished(game));
  }

  choose(game: Game): void {
    this.#recent = [...new Set([game, ...this.#recent])].slice(0, RECENT);
  }

  /** For when a page cannot know, or the rules do not say, which game was played last. */
  forgetOrder(): void {
    this.#recent = [];
  }

  deal(setup: string, replaced?: Game): Game {
    return this.#start(this.#add({ setup, moves: [] }, {}), replaced);
  }

  restart({ game, line }: View): Game {
    const { restart, isEmpty } = this.#rules;
    const { setup } = line;
    const isHelped = isEmpty?.(setup) && !line.hasEnded && line.isHelped;
    if (restart === "assisted") this.#restartedMinefields.add(setup);
    const facts = {
      day: game.day,
      isApart: game.isApart || restart === "practice",
      hasHeadStart: restart === "assisted" || (game.hasHeadStart && !isEmpty?.(setup)),
    };
    return this.#start(this.#add({ setup, moves: this.openingOf(setup), isHelped }, facts), game);
  }

  openDaily(day: string, start: Position): Game {
    return this.games.find((game) => game.day === day) ?? this.#add(start, { day });
  }

  openLink(link: string, position: Position): Game {
    const untouched = this.listed.find((game) => game.link === link && !game.isPlayed);
    if (untouched) return untouched;
    const arrivedFinished = this.#rules.status(position) !== "playing";
    const hasHeadStart = position.moves.length > this.openingOf(position.setup).length;
    const facts = { link, isApart: true, hasHeadStart, arrivedFinished };
    const game = this.#add({ ...position, hasEnded: arrivedFinished }, facts);
    if (arrivedFinished) this.#noteEnding(game);
    return game;
  }

  /** A stale tab goes on in a copy of its own. */
  fork(view: View): void {
    view.game = { ...view.game, line: view.line };
    this.games.push(view.game);
    this.forgetOrder();
  }

  /** Undo and Redo. */
  seek(view: View, cursor: number): void {
    this.#change(view, { cursor });
  }

  move(view: View, position: Position, { bySolve = false } = {}): void {
    const status = this.#rules.status(position);
    const hasEnded = view.line.hasEnded || status !== "playing";
    this.#change(view, { ...position, cursor: position.moves.length, hasEnded });
    if (status === "playing") return;
    const { game } = view;
    const { family, isApart, day } = game;
    if (!game.arrivedFinished && !this.results.some((result) => result.family === family)) {
      this.results.push({ family, isApart, isAssisted: this.#isAssisted(game) });
    }
    if (day && status === "won" && !bySolve) this.solvedDays.add(day);
    this.#noteEnding(game);
  }

  help(view: View): void {
    const { helpedAt = [], cursor } = view.line;
    this.#change(view, { isHelped: true, helpedAt: [...helpedAt, cursor] });
    if (!this.#rules.isEmpty?.(view.line.setup)) this.#helpedBoards.add(view.line.setup);
  }

  snapshot(): Snapshot {
    return this.listed.map((original) => ({ original, saved: { ...original } }));
  }

  /** The rules do not say whether two files' versions of one game share a copy. */
  canImport(snapshot: Snapshot): boolean {
    return snapshot.every(({ original, saved }) => {
      const copy = this.#importedCopies.get(original);
      return !haveParted(original, saved) || copy === undefined || copy.line === saved.line;
    });
  }

  /** The table under "Backups" in docs/formats.md. No result is touched. */
  importSnapshot(snapshot: Snapshot): void {
    for (const { original, saved } of snapshot) {
      const here = haveParted(original, saved) ? this.#importedCopies.get(original) : original;
      if (here === undefined) {
        const copy = { ...saved };
        this.games.push(copy);
        this.#importedCopies.set(original, copy);
        continue;
      }
      here.isDeleted = false;
      const { moves, cursor } = saved.line;
      if (!continues(here.line, saved.line)) here.line = { ...here.line, moves, cursor };
    }
  }

  /** An unfinished game from another device. */
  importGame(position: Position): void {
    this.#add(position, { isPlayed: true });
  }

  #add(start: Omit<Line, "cursor">, facts: Partial<Game>): Game {
    const line = { ...start, cursor: start.moves.length };
    const game = { line, family: this.games.length, ...facts };
    this.games.push(game);
    return game;
  }

  #start(game: Game, replaced?: Game): Game {
    if (replaced) replaced.isReplaced = true;
    this.#recent = this.#recent.filter((other) => other !== replaced);
    if (game.day === undefined) this.choose(game);
    return game;
  }

  #change(view: View, changes: Partial<Line>): void {
    view.line = { ...view.line, ...changes };
    Object.assign(view.game, { line: view.line, isPlayed: true, isDeleted: false });
    if (this.isUnfinished(view)) this.choose(view.game);
  }

  #noteEnding({ line: { setup }, family }: Game): void {
    if (this.#rules.isEmpty?.(setup)) return;
    this.#endings.set(setup, (this.#endings.get(setup) ?? new Set<number>()).add(family));
  }

  #isAssisted({ family, hasHeadStart, line: { setup, isHelped } }: Game): Result["isAssisted"] {
    const hasSeenTheEnd = [...(this.#endings.get(setup) ?? [])].some((other) => other !== family);
    if (hasHeadStart || isHelped || this.#helpedBoards.has(setup)) return true;
    if (hasSeenTheEnd && this.#rules.restart !== "practice") return true;
    // A second attempt at a minefield may or may not have shown the player more of it.
    return this.#restartedMinefields.has(setup) ? "either" : false;
  }
}
