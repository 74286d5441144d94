// What a game gives the course: its skills, its positions and their drawings.

import type { ComponentChildren, ComponentType } from "preact";
import type { Engine } from "../../engine/engine.ts";
import type { DrillRequest, GameRecord, Position, Ruling } from "../../engine/protocol.ts";
import type { GameId } from "../games.ts";
import type { ControllerProps, GameController } from "../play/game-controller.ts";
import type { GameTypes, Shown } from "../play/open-game.ts";
import type { Text } from "../ui/messages.ts";

/** A game's skills by chapter, and their names. It needs no engine and no board. */
export type Syllabus = {
  id: GameId;
  chapters: Record<string, readonly string[]>;
  /** Chapters beside the way through the course. A placement and the next lesson pass them by. */
  electives?: string[];
  /** Those that hold the names. */
  catalogs: string[];
  chapterName(chapter: string): string;
  skillName(skill: string): string;
};

export const skillsOf = ({ chapters }: Syllabus): string[] => Object.values(chapters).flat();

/** Words under the board, and what is drawn on it meanwhile. */
export type Note<G extends GameTypes> = { text: Text; shown?: Shown<G> };

/** What the engine makes of a move in a drill. A wrong one has a `note` that says why. */
export type Judgement<G extends GameTypes> = {
  ruling: Ruling;
  reply: string | null;
  note?: Note<G>;
  /** The way on from here, for a player who is being shown. */
  guide?: Note<G>;
};

export type Drill<G extends GameTypes> = {
  record: GameRecord;
  task: Note<G>;
  /** How to make such a move, for a lesson. */
  how: Text;
  /** Where to look, for each sentence of a lesson's idea in turn. The last one stays. */
  looks: Shown<G>[];
  solution: Note<G>;
  /** Follows the word that it is solved. */
  conclusion?: Note<G>;
  /** Shown beside the solution, such as a link to more of it. */
  extra?(controller: GameController<G>): ComponentChildren;
  /** Puts the right tool in the player's hand. */
  prepare?(): void;
  judge(played: string[], move: string, signal: AbortSignal): Promise<Judgement<G>>;
};

/** A review's Finding, as far as practice cares. */
export type Mistake = { move: number; kind: string; skill: string | null };

export type Course<G extends GameTypes> = Syllabus & {
  /** Lessons that are no skills, each with the skill whose drills follow it. */
  asides?: Record<string, string>;
  /** A lesson shows these a sentence at a time. */
  idea(skill: string): string;
  spot(skill: string): string;

  /** Nothing, if the position that it is to be made `from` gives none. */
  drill(
    request: DrillRequest & { isExample: boolean },
    signal: AbortSignal,
  ): Promise<Drill<G> | undefined>;
  /** Whether a move is made only once it is known to be right, since it would give something away. */
  holdsMoves?: boolean;
  Tools?: ComponentType<ControllerProps<G>>;
  /** Offered after a lesson: a whole game that calls for the skill. */
  playWith?(controller: GameController<G>, skill: string): (() => void) | undefined;

  mistakes(record: GameRecord, engine: Engine<G>): Promise<Mistake[]>;
  /** What a position calls for. A game whose review finds the long pauses itself has none. */
  skillAt?(position: Position, engine: Engine<G>): Promise<string | null>;
};
