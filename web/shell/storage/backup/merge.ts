// Where an imported game goes among the stored ones. An import adds, and never takes away.

import type { GameRecord } from "../../../engine/protocol.ts";
import { randomId, resultIdOf, type SavedGame } from "../entry.ts";
import { withBoardHelp } from "../help.ts";
import { idOf } from "../released.ts";
import { nextRevision } from "../revision.ts";

/** A minefield's setup grows when its mines are laid. */
const continues = (later: GameRecord, earlier: GameRecord): boolean =>
  later.setup.startsWith(earlier.setup) &&
  earlier.moves.every((move, index) => later.moves[index] === move);

/** Whether `game` may take the place of `here`, is already part of it, or has gone another way. */
function compare(game: SavedGame, here: SavedGame | "damaged"): "ahead" | "known" | "apart" {
  if (here === "damaged") return "apart";
  const isAhead = continues(game.record, here.record);
  const isBehind = continues(here.record, game.record);
  if (isAhead && isBehind) return game.entry.updated > here.entry.updated ? "ahead" : "known";
  return isAhead ? "ahead" : isBehind ? "known" : "apart";
}

const changed = ({ entry, record }: SavedGame, fields: object): SavedGame => ({
  entry: { ...entry, ...fields, deleted: undefined },
  record: { ...record, ...fields },
});

/** The help and the end that this device has seen stand, and its open tabs see a newer revision. */
function replacing(game: SavedGame, { entry: here }: SavedGame): SavedGame {
  const { entry, record } = changed(game, {
    id: here.id,
    origin: here.origin,
    help: withBoardHelp(game.entry.help, here.help),
    assisted: game.entry.assisted || here.assisted,
    ended: game.entry.ended || here.ended,
  });
  return { entry: { ...entry, revision: nextRevision(randomId(), here.revision) }, record };
}

/**
 * What to store for `game`, if anything. One that went different ways on two devices is kept
 * twice, and no more by a second import.
 */
export function placeGame(
  game: SavedGame,
  library: ReadonlyMap<string, SavedGame | "damaged">,
): SavedGame | undefined {
  const { entry } = game;
  for (let copy = 0; ; copy++) {
    const unique = `${entry.revision.writer}-${copy}`;
    const id = copy === 0 ? entry.id : idOf(entry.origin, unique);
    const here = library.get(id);
    if (here === undefined) {
      const origin = copy === 0 ? entry.origin : { ...entry.origin, original: resultIdOf(entry) };
      return changed(game, { id, origin });
    }
    const relation = compare(game, here);
    // The server has the true moves of a room's game.
    if (relation === "apart" && entry.origin.room !== undefined) return undefined;
    if (here === "damaged" || relation === "apart") continue;
    if (relation === "ahead") return replacing(game, here);
    return here.entry.deleted ? changed(here, {}) : undefined;
  }
}
