// The engine's layout, as docs/architecture.md draws it. All its headers share one include path,
// so the compiler would accept any include at all.

import { execFileSync } from "node:child_process";
import { globSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { GAMES } from "../web/shell/games.ts";
import { root } from "./support/paths.ts";

const engine = join(root, "engine");

/** The folder of `engine/` that holds a file, or a game's own folder of `api/`. */
const partOf = (path: string) => path.match(/^(api\/\w+|\w+)\//)?.[1];

const MAY_INCLUDE: [part: string, others: string[]][] = [
  ["core", []],
  ["io", ["core"]],
  ["api", ["core", "io"]],
  ...GAMES.flatMap((game): [string, string[]][] => [
    [game, ["core", "io"]],
    [`api/${game}`, ["core", "io", "api", game]],
  ]),
];

test("each part of the engine includes only the parts below it", () => {
  const mayInclude = new Map(MAY_INCLUDE);
  const includes = globSync("**/*.{h,cpp}", { cwd: engine }).flatMap((file) =>
    [...readFileSync(join(engine, file), "utf8").matchAll(/^#include "(.+\/.+)"/gm)].map(
      ([, header = ""]) => ({ file, header, from: partOf(file) ?? "", to: partOf(header) ?? "" }),
    ),
  );
  expect(includes).not.toEqual([]);
  expect(
    includes.filter(({ from, to }) => from !== to && !mayInclude.get(from)?.includes(to)),
  ).toEqual([]);
});

test.each(GAMES)("%s has the five folders, and no loose sources", (game) => {
  expect(readdirSync(join(engine, game)).sort()).toEqual([
    "CMakeLists.txt",
    ...["coach", "formats", "generate", "rules", "solve"],
  ]);
});

test("few shared files name every game, and so must hear of another", () => {
  const sources = ["apps", "bench", "cmake", "engine", "tools", "web", ":(glob)*"];
  const patterns = GAMES.flatMap((game) => ["-e", game]);
  const files = execFileSync(
    "git",
    [
      "grep",
      "--untracked",
      "-l",
      "--all-match",
      ...patterns,
      "--",
      ...sources,
      ":!*.md",
      ":!*lock*",
    ],
    { cwd: root, encoding: "utf8" },
  );
  expect(files.trim().split("\n").sort()).toEqual(
    [
      ...["biome.json", "engine/api/games.h", "web/shell/games.ts"],
      ...["en", "ko", "ru"].map((language) => `web/locales/${language}/shell.json`),
      // Only if the game is to be in the npm package.
      "apps/npm/src/index.ts",
      // These name the present games, as examples or from the past, and need no other.
      ...[
        "apps/cli/main.cpp",
        "bench/web/input.ts",
        "tools/pictures.ts",
        "web/shell/storage/released.ts",
      ],
    ].sort(),
  );
});
