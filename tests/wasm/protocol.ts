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
    /** One of each skill, by the first answer at every turn. */
    solveEveryDrill() {
      for (const { skill } of wasm<{ skills: { skill: string }[] }>(`${game}.skills`, {}).skills) {
        const { record, answers, asked: task } = call(`${game}.drill`, { skill, seed: 1 }).drill;
        const asked = { skill, setup: record.setup, moves: record.moves, played: [] as string[] };
        let judged = { ruling: "right", reply: null, answers };
        while (judged.ruling === "right") {
          const [move] = judged.answers;
          judged = call(`${game}.judge`, { ...asked, move, asked: task });
          asked.played.push(move, ...(judged.reply === null ? [] : [judged.reply]));
        }
        expect(judged.ruling, skill).toBe("solved");
      }
      expect(() => wasm(`${game}.drill`, { skill: "castling", seed: 1 })).toThrow(/castling/);
    },
    expectEveryCallChecked: () => expect([...unchecked]).toEqual([]),
  };
}
