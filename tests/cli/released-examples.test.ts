// What was written against a release keeps working. Each fixture has the examples of one release's
// manual and help, with the output that the manual shows and the JSON fields that the release gave.

import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../support/cli.ts";
import { program, root } from "../support/paths.ts";
import { fieldsIn, runExample } from "./example-folder.ts";

type Example = { line: string; output?: string; fields?: string[] };

const folder = join(root, "tests/fixtures/commands");
const examples = readdirSync(folder).flatMap((name): Example[] =>
  JSON.parse(readFileSync(join(folder, name), "utf8")),
);
const run = (line: string) => runExample(line, scratchFolder(), dirname(program("quadrille")));

// The longest take minutes under the sanitizers, and show no more than a hundredth of them does.
const shortened = (line: string) => line.replace("--games 10000", "--games 100");

test.each(examples)("$line", ({ line, output, fields }) => {
  const ran = run(shortened(line));
  expect(ran.status, ran.stderr).toBe(0);
  if (output !== undefined) expect(ran.stdout).toBe(output);
  if (fields === undefined) return;
  const { stdout } = line.includes("--json") ? ran : run(`${shortened(line)} --json`);
  expect(fieldsIn(stdout)).toEqual(expect.arrayContaining(fields));
});
