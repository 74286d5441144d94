// What a game gives the shell. The shell gives it everything else.

import type { IconNode } from "lucide";
import type { ComponentChildren, ComponentType } from "preact";
import type { Engine } from "../engine/engine.ts";
import type { GameRecord, Protocol, Status } from "../engine/protocol.ts";
import type { GameId } from "./games.ts";
import type { GameController } from "./play/game-controller.ts";
import type { OpenGame } from "./play/open-game.ts";
import type { ReplayController } from "./play/replay-controller.ts";
import type { Entry } from "./storage/entry.ts";
import type { Text } from "./ui/messages.ts";

/** A game's Protocol, and what its board is given to draw a hint or a review mark. */
export type GameTypes = Protocol & { overlay: unknown };

/** A game to start. Only a daily challenge and a game that a server keeps choose their `id`. */
export type Deal = Pick<GameRecord, "setup"> &
  Partial<Pick<GameRecord, "id" | "level" | "players" | "moves" | "times" | "assisted">>;

export type Hint<G extends GameTypes> = {
  where: Text;
  why: Text;
  overlay: G["overlay"];
  /** What the third step plays. With none, the hint ends at its reason. */
  moves: string[];
  /** Makes those moves, where that takes more than playing them. */
  apply?: () => void;
  /** Milliseconds between those moves, where each should be seen. By default they come at once. */
  pace?: number;
  /** The technique's name, above the reason. */
  title?: Text;
  /** Shown beside the reason, such as a link to a lesson. */
  extra?: () => ComponentChildren;
};

/** Something worth stopping at in a replay. Several at one move are pages, opened at the last. */
export type Mark<G extends GameTypes> = {
  /** The count of moves on the board when it shows: the move that it speaks of comes next. */
  cursor: number;
  /** For how many moves it shows, if more than one. */
  span?: number;
  tone: "mistake" | "doubt" | "good" | "step";
  text: Text;
  title?: Text;
  overlay?: G["overlay"];
};

/** A hint or a mark on the board. At "where" only the place to look may show. */
export type Shown<G extends GameTypes> = { overlay: G["overlay"]; step: "where" | "why" };

export type Fact = { label: string; value: string };

export type ControllerProps<G extends GameTypes> = { controller: GameController<G> };
export type SheetProps<G extends GameTypes> = ControllerProps<G> & { close: () => void };

export type BoardProps<G extends GameTypes> = ControllerProps<G> & {
  /** The game in play, or the one in the replay viewer. The board is made anew for each table. */
  game: OpenGame<G>;
  /** False in the replay viewer, where gestures must do nothing. */
  live: boolean;
  shown?: Shown<G>;
};

/** An item of the menu: it opens a sheet, does something at once, or is a link. */
export type MenuItem<G extends GameTypes> = { icon: IconNode; label: Text } & (
  | { Sheet: ComponentType<SheetProps<G>> }
  | { run: (controller: GameController<G>) => void }
  | { href: () => string }
);

/** How a game's results are filed and shown. The statistics page loads this much of each game. */
export type Scoring = {
  id: GameId;
  levelName(level: string): string;
  /** Decimals of a second in results and statistics. */
  timeDecimals?: number;
  /** More rows for one level's statistics, from its unassisted finished games, newest first. */
  statistics?(entries: Entry[]): Fact[];
};

export type GameDefinition<G extends GameTypes> = Scoring & {
  wasm: string;
  /** Catalogs that the first screen needs besides the game's own. */
  catalogs?: string[];

  /** A new game as the player's preferences have it. `after` is the game that it follows. */
  deal(engine: Engine<G>, signal: AbortSignal, after?: OpenGame<G>): Deal | Promise<Deal>;
  /** The game of the very first visit, if it is a special one. */
  firstDeal?: Deal;
  /** The game that a link's fragment names, if it is of this game's own kind. */
  fromLink?(fragment: URLSearchParams, engine: Engine<G>): Deal | undefined | Promise<Deal>;
  /** Such a fragment for the board without its history. */
  toLink?(game: OpenGame<G>): string | undefined;
  /**
   * For the id of a game that a server keeps, the fragment that leads to it. The shell then only
   * mirrors the game, and offers no undo, restart, pause or help in it.
   */
  remoteFragment?(id: string): string | undefined;
  /** Called once, for what lives as long as the page. */
  attach?(controller: GameController<G>): void;
  /** What Restart starts, where that is more than the same setup. */
  retry?(game: OpenGame<G>): Deal;

  /** Whether the clock may run yet. By default it waits for the first move. */
  hasStarted?(game: OpenGame<G>): boolean;
  /** False where undo and redo should go on, as when it is the computer's turn. */
  isPlayersTurn?(game: OpenGame<G>): boolean;
  /** How the game stands for the player, where that is not the engine's status: the computer won. */
  standing?(game: OpenGame<G>): Status;
  /** Where the game has its own word for "New game" or "Try again". */
  words?: {
    newGame?: Text;
    tryAgain?: Text;
    resultNewGame?: (game: OpenGame<G>) => string | undefined;
  };

  /** Whether the words for what is shown need more room. The game's styles find it as `data-long`. */
  isLong?(shown: Shown<G>): boolean;

  Board: ComponentType<BoardProps<G>>;
  /** Beside the clock: the mine counter, whose turn it is. */
  Status?: ComponentType<BoardProps<G>>;
  /** More Tool buttons after Undo, Redo, Restart and Hint. */
  Tools?: ComponentType<ControllerProps<G>>;
  /** Under the tools, in reach of a thumb: a number pad, a mode switch. */
  Controls?: ComponentType<ControllerProps<G>>;
  /** More for the replay viewer, above its slider. */
  ReplayExtra?: ComponentType<ControllerProps<G> & { replay: ReplayController<G> }>;
  /** The sheet that the level's name opens, to choose and start another kind of game. */
  NewGame: ComponentType<SheetProps<G>>;
  Settings?: ComponentType<ControllerProps<G>>;
  /** One quiet line on the controls, in the room kept for hints while there is none. */
  tip(controller: GameController<G>): string | undefined;
  /** Paragraphs for "How to play", and the game's own keys. */
  help(): { paragraphs: string[]; keys: Fact[] };
  menu?: MenuItem<G>[];

  resultTitle(game: OpenGame<G>): string;
  /** More for the result dialog: a verdict, figures, further buttons. */
  Result?: ComponentType<ControllerProps<G>>;
  /** Figures to keep with a finished game. */
  measures?(game: OpenGame<G>, engine: Engine<G>): Record<string, number>;

  hint?(controller: GameController<G>, signal: AbortSignal): Promise<Hint<G>>;
  /** The turning points of a game, as they are found. */
  review?(record: GameRecord, engine: Engine<G>, signal: AbortSignal): AsyncIterable<Mark<G>>;
};
