// What a game gives the shell: its rules, and its screens. The shell gives it everything else.

import type { Signal } from "@preact/signals";
import type { IconNode } from "lucide";
import type { ComponentType, FunctionComponent } from "preact";
import type { Engine } from "../engine/engine.ts";
import type { Course } from "./learn/course.ts";
import type { RaceRules } from "./online/race/rules.ts";
import type { SheetOf } from "./play/dialogs.ts";
import type {
  ControllerProps,
  FindHint,
  GameController,
  SheetProps,
} from "./play/game-controller.ts";
import type { GameTypes, OpenGame, Shown } from "./play/open-game.ts";
import type { ReplayController } from "./play/replay-controller.ts";
import type { GameRules } from "./play/rules.ts";
import type { Fact } from "./ui/facts.tsx";
import type { Text } from "./ui/messages.ts";

export type BoardProps<G extends GameTypes> = ControllerProps<G> & {
  /** The game in play, or the one in the replay viewer. The board is made anew for each. */
  game: OpenGame<G>;
  /** False in the replay viewer, where gestures must do nothing. */
  live: boolean;
  shown?: Shown<G>;
};

/** An item of the menu: it opens a sheet, does something at once, or is a link. */
export type MenuItem<G extends GameTypes> = {
  icon: IconNode;
  label: Text;
  /** With this name of one word, it also stands in a header that has room. */
  shortLabel?: Text;
  /** By default, always. */
  isOffered?: (controller: GameController<G>) => boolean;
} & (
  | SheetOf<SheetProps<G>>
  | { run: (controller: GameController<G>) => void }
  | { href: () => string }
);

export type GameDefinition<G extends GameTypes> = GameRules<G> & {
  /** Catalogs that the first screen needs besides the game's own. */
  catalogs?: string[];
  /** Called once before the first board, for what lives as long as the page. */
  attach?(controller: GameController<G>): void;

  /** What decides the effect of a tap or a key, and is not saved. It is kept with a still, as JSON. */
  inHand?: Signal<unknown>[];
  /** The fragment of a link to the board without its history. */
  toLink?(game: OpenGame<G>): string | undefined;
  /** Where the game has its own word for "New game" or "Try again". */
  words?: {
    newGame?: Text;
    tryAgain?: Text;
    resultNewGame?: (game: OpenGame<G>) => string | undefined;
  };

  /** For a desktop: the board's width over its height, and the pixels at which it stops growing. */
  shapeOf?(game: OpenGame<G>): { aspect: number; tallest: number };

  Board: ComponentType<BoardProps<G>>;
  /** Beside the clock: the mine counter, whose turn it is. */
  Status?: ComponentType<BoardProps<G>>;
  /** More Tool buttons after Undo, Redo, Restart and Hint. */
  Tools?: ComponentType<ControllerProps<G>>;
  /** Seldom used ones. With any, a phone keeps them behind "More", along with Redo and Restart. */
  MoreTools?: ComponentType<ControllerProps<G>>;
  /** Fills the upper part of a desktop's panel: the moves, the latest times. */
  Side?: ComponentType<BoardProps<G>>;
  /** Under the tools, in reach of a thumb: a number pad, a mode switch. */
  Controls?: ComponentType<ControllerProps<G>>;
  /** More for the replay viewer, above its slider. */
  ReplayExtra?: ComponentType<ControllerProps<G> & { replay: ReplayController<G> }>;
  /** The sheet that the mode's name opens, to choose and start another kind of game. */
  NewGame: FunctionComponent<SheetProps<G>>;
  Settings?: ComponentType<ControllerProps<G>>;
  /** One quiet line on the controls, in the room kept for hints while there is none. */
  tip(controller: GameController<G>): string | undefined;
  /** Buttons that answer the tip. They come unasked, so they stand where no other control does. */
  TipActions?: ComponentType<ControllerProps<G>>;
  /** Paragraphs for "How to play", and the game's own keys. A `soon` part's catalog may hold them. */
  help(): { paragraphs: string[]; keys: Fact[] };
  menu?: MenuItem<G>[];

  resultTitle(game: OpenGame<G>): string;
  /** More for the result dialog: figures, further buttons. */
  ResultDetails?: ComponentType<ControllerProps<G>>;

  hint: FindHint<G>;
  /** No first board needs it. */
  loadCourse(engine: Engine<G>): Promise<Course<G>>;
  /** In a game that can be raced. */
  loadRace?(): Promise<RaceRules<G>>;
};

/** For the shell's own screens, which draw a game's parts. */
export type ScreenProps<G extends GameTypes> = ControllerProps<G> & {
  definition: GameDefinition<G>;
};
