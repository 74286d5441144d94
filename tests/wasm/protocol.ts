import * as v from "valibot";
import { expect } from "vitest";
import { frameSchemas } from "../../web/engine/protocol.ts";
import { loadWasm } from "../support/engines.ts";

type GameProtocol = {
  Cell: v.GenericSchema;
  Summary: v.GenericSchema;
  replies: Record<string, v.GenericSchema>;
};

/** A game's WebAssembly, with each reply checked against the schemas of web/games/<game>/protocol.ts. */
export async function checkedEngine(game: string, { Cell, Summary, replies }: GameProtocol) {
  const wasm = await loadWasm(game);
  const schemas: Record<string, v.GenericSchema> = { ...frameSchemas(Cell, Summary), ...replies };
  const unchecked = new Set(Object.keys(schemas));

  // biome-ignore lint/suspicious/noExplicitAny: a test reads whatever the engine answered
  const call = (name: string, params: unknown): any => {
    const reply = wasm(name, params);
    const { issues = [] } = v.safeParse(schemas[name], reply);
    expect(issues.map((issue) => `${name} ${v.getDotPath(issue)}: ${issue.message}`)).toEqual([]);
    unchecked.delete(name);
    return reply;
  };

  return {
    call,
    /** Opens `setup`, plays `moves`, undoes them all, and gives the last move's reply. */
    playThrough(setup: string, moves: string[]) {
      const { handle } = call("open", { record: { version: 1, game, setup, moves: [] } });
      const frames = moves.map((move) => call("play", { handle, move }));
      call("seek", { handle, cursor: 0 });
      return frames.at(-1);
    },
    expectEveryCallChecked: () => expect([...unchecked]).toEqual([]),
  };
}
