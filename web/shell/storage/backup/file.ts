// The backup file, as docs/formats.md describes it.

import * as v from "valibot";
import { Failure } from "../../../engine/error.ts";
import { Count, GameRecord, Help, Mode, Origin } from "../../../engine/protocol.ts";
import { GAMES, type GameId } from "../../games.ts";
import { isDay } from "../../i18n/days.ts";
import { compress, inflate } from "../compression.ts";
import type { Result, SavedGame } from "../entry.ts";
import { isTooLarge, readFile } from "../files.ts";
import { isEntry, isObject, LAST_TIME, upgradeGame } from "../released.ts";

const FORMAT = "quadrille-backup";
const VERSION = 1;
const INFLATED_LIMIT_MIB = 256;
const DEEPEST = 64;

export type Backup = {
  /** As they were stored, damaged ones included. */
  games: unknown[];
  results: unknown[];
  settings: Record<string, unknown>;
  attachments: Record<string, unknown>;
};

const Amount = v.pipe(v.number(), v.minValue(0), v.maxValue(LAST_TIME));

const shared = {
  mode: Mode,
  origin: v.pipe(
    Origin,
    v.check(({ day }) => day === undefined || isDay(day)),
  ),
  board: v.nullable(v.string()),
  help: v.array(Help),
};

const ResultSchema = v.object({
  ...shared,
  id: v.string(),
  game: v.picklist(GAMES),
  status: v.picklist(["won", "lost", "drawn"]),
  reason: v.nullable(v.string()),
  elapsed: Amount,
  measures: v.record(v.string(), Amount),
  at: Amount,
  late: v.optional(v.boolean()),
});

const flag = v.boolean();

/** Whether its moves are legal is for the engine to say, when the game is opened. */
const GameSchema = v.object({
  entry: v.object({
    ...shared,
    ...{ game: v.picklist(GAMES), assisted: flag, ended: flag, played: flag, listed: flag },
    deleted: v.optional(Amount),
    revision: v.object({ earlier: v.optional(v.record(v.string(), Count)) }),
  }),
  record: v.object({
    ...v.partial(GameRecord).entries,
    ...v.pick(GameRecord, ["setup", "moves", "help"]).entries,
  }),
});

export const isResult = (value: unknown): value is Result => v.is(ResultSchema, value);

/** A game of any release in the present model, or nothing if it is damaged. */
export function readGame(value: unknown): (SavedGame & { results: Result[] }) | undefined {
  if (!isObject(value) || !isEntry(value.entry) || !isObject(value.record)) return undefined;
  if (value.record.game !== value.entry.game) return undefined;
  const game = upgradeGame(value.entry, value.record);
  return v.is(GameSchema, game) ? game : undefined;
}

/** Plain JSON, unless only compressing it keeps it within the limit on imported files. */
export async function writeBackup({
  attachments,
  ...rest
}: Backup): Promise<{ content: Blob; extension: string }> {
  const fields = { format: FORMAT, version: VERSION, ...rest, belongings: attachments };
  const content = new Blob([JSON.stringify(fields), "\n"]);
  return isTooLarge(content)
    ? { content: await compress(content, "gzip"), extension: "json.gz" }
    : { content, extension: "json" };
}

/** Besides a backup it takes one game's Record, which is the other file that a player saves. */
export async function readBackup(
  file: Blob,
): Promise<{ backup: Backup } | { game: GameId; record: object }> {
  const data = parse(decode(await unpacked(await readFile(file))));
  if (!isObject(data)) throw Failure.of("backup.not_a_backup");
  const game = GAMES.find((id) => id === data.game);
  if (game) return { game, record: data };
  const { format, version, games, results = [], settings = {}, belongings = {} } = data;
  if (format !== FORMAT) throw Failure.of("backup.not_a_backup");
  if (typeof version !== "number") throw damaged("version");
  if (version > VERSION) throw Failure.of("record.newer_version", { version, supported: VERSION });
  if (!Array.isArray(games)) throw damaged("games");
  if (!Array.isArray(results)) throw damaged("results");
  if (!isObject(settings)) throw damaged("settings");
  if (!isObject(belongings)) throw damaged("belongings");
  return { backup: { games, results, settings, attachments: belongings } };
}

const damaged = (field: string) => Failure.of("record.bad_field", { field });

async function unpacked(bytes: Uint8Array<ArrayBuffer>): Promise<Uint8Array> {
  const isGzip = bytes[0] === 0x1f && bytes[1] === 0x8b;
  if (!isGzip) return bytes;
  const inflated = await inflate(bytes, "gzip", INFLATED_LIMIT_MIB).catch((thrown: unknown) => {
    throw thrown instanceof Failure ? thrown : Failure.of("backup.damaged");
  });
  return new Uint8Array(await inflated.arrayBuffer());
}

/** An editor may have saved it again as UTF-16. JSON begins in ASCII, which gives the order away. */
function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  const isLittleEndian = first === 0xff || (first !== 0 && second === 0);
  const isBigEndian = first === 0xfe || first === 0;
  const encoding = isLittleEndian ? "utf-16le" : isBigEndian ? "utf-16be" : "utf-8";
  return new TextDecoder(encoding).decode(bytes);
}

function parse(text: string): unknown {
  if (depthOf(text) > DEEPEST) throw Failure.of("json.too_deep", { limit: DEEPEST });
  try {
    return JSON.parse(text);
  } catch {
    throw Failure.of(/^\s*\{/.test(text) ? "backup.damaged" : "backup.not_a_backup");
  }
}

function depthOf(json: string): number {
  let [depth, deepest, isInString] = [0, 0, false];
  for (let at = 0; at < json.length && deepest <= DEEPEST; at++) {
    const character = json[at];
    if (character === '"') isInString = !isInString;
    else if (isInString) at += character === "\\" ? 1 : 0;
    else if (character === "[" || character === "{") deepest = Math.max(deepest, ++depth);
    else if (character === "]" || character === "}") depth--;
  }
  return deepest;
}
