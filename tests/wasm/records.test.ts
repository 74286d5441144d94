import { expect, test } from "vitest";
import { askNative, loadWasm } from "../support/engines.ts";

type Frame = { status: string; outcome: object; record: object; handle: number };

const omok = await loadWasm("omok");
const game = { version: 1, game: "omok", setup: "15 standard swap2", moves: ["h8", "a1", "i8"] };
const open = (fields: object) => omok<Frame>("open", { record: { ...game, ...fields } });

test("a Record without mode, origin or help opens with their defaults", () => {
  expect(open({}).record).toEqual({
    ...game,
    ...{ id: "", level: "", players: [], times: [0, 0, 0], cursor: 3, elapsed: 0 },
    ...{ assisted: false, ending: null, mode: {}, origin: null, help: [], start: 0, ended: false },
  });
});

test.each([
  { mode: { rule: "standard", size: 15, swap2: true, level: 0, rated: false } },
  { origin: { kind: "dealt" } },
  { origin: { kind: "room", day: "2027-03-09", room: "a", round: 2, earlier: 0, original: "b" } },
  { help: [{ kind: "hint", move: 40, skill: "open_three" }] },
  { start: 3, cursor: 1, ended: true },
])("opening gives back %j", (fields) => {
  const { record } = open(fields);
  expect(record).toEqual({ ...open({}).record, ...fields });
  expect(askNative([{ call: "open", params: { record } }])).toMatchObject([{ ok: { record } }]);
});

test("a help without a skill gets null", () => {
  const help = { kind: "solve", move: 0 };
  expect(open({ help: [help] }).record).toMatchObject({ help: [{ ...help, skill: null }] });
});

const long = "x".repeat(1001);
const hint = { kind: "hint", move: 0 };
const DAMAGED = {
  mode: [
    ...[null, [], { size: -1 }, { size: 1.5 }, { size: null }, { size: [9] }, { rule: long }],
    ...[{ [long]: 1 }, Object.fromEntries(Array.from({ length: 33 }, (_, i) => [`k${i}`, i]))],
  ],
  origin: [
    ...["daily", [], {}, { kind: "stolen" }, { kind: "daily", day: 9 }],
    ...[{ round: -1 }, { earlier: "5" }, { room: null }, { original: long }].map((member) => ({
      kind: "room",
      ...member,
    })),
  ],
  help: [
    ...[null, {}, ["hint"], [{ kind: "hint" }], [{ move: 0 }], [{ ...hint, move: -1 }]],
    ...[[{ ...hint, skill: 3 }], [{ ...hint, kind: long }], Array(100_001).fill(hint)],
  ],
  start: [null, -1, 4, "1"],
  ended: [null, 1],
};

test.each(Object.entries(DAMAGED))("a damaged %s is refused by name", (field, values) => {
  for (const value of values) {
    expect(() => open({ [field]: value })).toThrow(`'${field}' is missing or damaged`);
  }
});

test("an end off the board is the outcome only after the last move", () => {
  const { status, outcome, handle } = open({ ending: { reason: "time", winner: 0 } });
  expect(status).toBe("won");
  expect(outcome).toEqual({ seats: 2, turn: null, winner: 0, reason: "time" });
  expect(omok("seek", { handle, cursor: 2 })).toMatchObject({
    status: "playing",
    outcome: { seats: 2, turn: 0, winner: null, reason: null },
  });
  expect(open({ ending: { reason: "agreement", winner: null } })).toMatchObject({
    status: "drawn",
    outcome: { turn: null, winner: null, reason: "agreement" },
  });
});

const SUDOKU = ".34678912672195348198342567859761423426853791713924856961537284287419635345286179";

test.each([
  ["sudoku", SUDOKU, "r1c1=5*", "won", 0, "solved"],
  ["fifteen", "1 2/0 3", "L", "won", 0, "solved"],
  ["mines", "3x2/1 classic opening 0,0 20", "o0,0 o2,1", "won", 0, "solved"],
  ["mines", "3x2/1 classic opening 0,0 20", "o0,0 o2,0", "lost", null, "mine"],
])("%s %s ends by %s", async (name, setup, line, status, winner, reason) => {
  const call = await loadWasm(name);
  const record = { version: 1, game: name, setup, moves: [] };
  const { handle, outcome } = call<Frame>("open", { record });
  expect(outcome).toEqual({ seats: 1, turn: 0, winner: null, reason: null });
  const frames = line.split(" ").map((move) => call("play", { handle, move }));
  expect(frames.at(-1)).toMatchObject({
    status,
    outcome: { seats: 1, turn: null, winner, reason },
  });
});
