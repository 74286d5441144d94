import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { askNative, loadInstance } from "../support/engines.ts";
import { root } from "../support/paths.ts";

const folder = join(root, "tests/fixtures/cases");

test.each(["sudoku", "mines", "fifteen", "omok"])(
  "%s reads every case as the native build does",
  async (game) => {
    const instance = await loadInstance(game);
    const requests = readdirSync(folder).map((name) => {
      const file = readFileSync(join(folder, name));
      const position = game === "fifteen" && { setup: "1 2/0 3", moves: [] };
      return {
        call: `${game}.read`,
        params: { text: `${file}`, bytes: file.toString("base64"), ...position },
      };
    });
    const replies = requests.map(({ call, params }) => instance(call, params));
    expect(replies).toEqual(askNative(requests));
    expect(JSON.stringify(replies)).toContain('"setup"');
  },
);
