import { addressOf, emptyGrid } from "../support/sudoku.ts";
import type { Player, Scene } from "./scene.ts";

const line = (...cells: string[]) => [{ lines: [cells] }];

/** One of most things that a setter can draw. */
const SAMPLER = {
  ...emptyGrid(9),
  title: "Sampler",
  author: "Quadrille",
  ruleset: "The usual rules of each line apply.",
  thermometer: line("R1C1", "R1C2", "R2C3"),
  whispers: line("R1C5", "R1C6", "R2C7"),
  renban: line("R3C1", "R4C1", "R4C2"),
  betweenline: line("R5C3", "R5C4", "R6C5"),
  arrow: [{ cells: ["R9C1"], lines: [["R9C1", "R8C2", "R8C3"]] }],
  killercage: [{ cells: ["R7C7", "R7C8", "R8C7"], value: "15" }],
  odd: [{ cell: "R3C9" }],
  even: [{ cell: "R4C9" }],
  maximum: [{ cell: "R5C7" }],
  xv: [{ cells: ["R9C5", "R9C6"], value: "X" }],
  ratio: [{ cells: ["R6C1", "R6C2"] }],
  quadruple: [{ cells: ["R3C4", "R3C5", "R4C4", "R4C5"], values: [1, 2] }],
  sandwichsum: [{ cell: "R0C4", value: "12" }],
  xsum: [{ cell: "R7C0", value: "20" }],
  littlekillersum: [{ cell: "R0C7", cells: ["R1C8", "R2C9"], direction: "DR", value: "9" }],
};

const of = async (
  name: string,
  kind: string,
  size: number,
  grade: string,
  play?: Scene["play"],
): Promise<Scene> => ({
  name,
  address: await addressOf({ kind, size, grade }),
  play,
});

const askWhy = (player: Player) => player.keys(["f"]).then(() => player.askWhy());

export const SUDOKU_KINDS: Scene[] = [
  await of("killer", "killer", 9, "hard", (player) => player.keys(["ArrowRight"])),
  await of("killer-hint", "killer", 9, "hard", askWhy),
  await of("jigsaw", "jigsaw", 9, "hard"),
  await of("kropki", "kropki", 9, "hard", askWhy),
  await of("largest", "classic", 16, "easy", async (player) => {
    await player.showMore();
    await player.press("Fill notes");
  }),
  await of("children", "classic", 4, "easy", async (player) => {
    await player.chooseKind();
    await player.page.getByRole("radio", { name: "4×4" }).press("Space");
    await player.page.getByRole("switch", { name: "Pictures" }).press("Space");
    await player.page.keyboard.press("Escape");
  }),
  await of("worksheet", "killer", 6, "easy", async (player) => {
    await player.choose("Print");
    await player.page.getByRole("switch", { name: "Worksheet" }).press("Space");
    await player.sees(".sudoku-preview svg");
  }),
  await of("draw", "killer", 6, "easy", async (player) => {
    await player.choose("Type, paste or open");
    await player.press("Draw a killer or jigsaw");
    await player.page.locator(".sudoku-canvas [tabindex='0']").focus();
    for (const key of ["Enter", "ArrowRight", "Enter", "7"]) await player.page.keyboard.press(key);
    await player.sees(".sudoku-count[data-status]");
  }),
  { name: "setter", address: await addressOf(SAMPLER) },
  {
    name: "rules",
    address: await addressOf({ ...SAMPLER, ruleset: "" }),
    play: (player) => player.press("Rules").then(() => player.sees(".sudoku-rules")),
  },
];
