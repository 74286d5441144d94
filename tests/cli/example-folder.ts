import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { root } from "../support/paths.ts";

const PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const stored = (path: string) => readFileSync(join(root, path));

/** The files that the manual's examples name. A format is told by content, whatever the name says. */
const FILES = {
  "puzzles.txt": `${PUZZLE}\n${PUZZLE}\n`,
  "classic.txt": PUZZLE,
  "pencil-marks.txt": PUZZLE,
  "puzzle.sdk": PUZZLE.replace(/.{9}/g, "$&\n"),
  "collection.opensudoku": `<opensudoku><game data="${PUZZLE.replaceAll(".", "0")}"/></opensudoku>`,
  "position.mine": "3x2x1\n11H\nHHH\n",
  "board.mbf": Uint8Array.of(4, 3, 0, 2, 2, 0, 3, 2),
  "game.avf": stored("tests/fixtures/records/v1-mines-won.json"),
  "game.json": stored("tests/fixtures/records/v1-omok-won.json"),
  "game.sgf": "(;GM[4]SZ[15];B[hh];W[ig])",
  "tournament/1.psq": "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,7,0\n-1\n",
  "openings.lib": Buffer.from(
    `\xffRenLib\xff\x03\x00${"\xff".repeat(10)}\x78\x00\x69\x40`,
    "latin1",
  ),
  "cat.jpg": stored("docs/screenshot.jpg"),
  "garden.png": stored("web/public/icons/app-192.png"),
};

/** Runs a line in a shell, in `folder` with those files, and with the programs of `bin`. */
export function runExample(line: string, folder: string, bin: string) {
  for (const [name, content] of Object.entries(FILES)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return spawnSync("bash", ["-o", "pipefail", "-c", line], {
    cwd: folder,
    encoding: "utf8",
    env: { ...process.env, PATH: `${bin}:${process.env.PATH}` },
    maxBuffer: 1 << 28,
  });
}

/** Every field of some JSON lines by its path, with its type. Null and the places in a list are left out. */
export function fieldsIn(lines: string): string[] {
  const walk = (value: unknown, path: string): string[] => {
    if (value === null) return [];
    if (Array.isArray(value)) return value.flatMap((item) => walk(item, `${path}[]`));
    if (typeof value !== "object") return [`${path}: ${typeof value}`];
    return Object.entries(value).flatMap(([name, field]) => walk(field, `${path}.${name}`));
  };
  return [
    ...new Set(
      lines
        .trim()
        .split("\n")
        .flatMap((line) => walk(JSON.parse(line), "")),
    ),
  ];
}
