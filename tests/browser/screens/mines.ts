import { addDays, today } from "../../../web/shell/i18n/days.ts";
import { EXPERT, FIELD, gameLink, linkTo, setupOf } from "../support/mines.ts";
import { WINS } from "../support/winning.ts";
import type { Player, Scene } from "./scene.ts";

const { fragment, keys } = WINS.mines;

/** Its next step is a pair with known mines, which takes the most words. */
const PAIR_SETUP = "8x8/15 no-guess opening 3,3 88e4800600201612";
const PAIR = gameLink(PAIR_SETUP, ["o3,3", "f1,1", "o4,1"]);
const LOST_AT_PAIR = gameLink(PAIR_SETUP, ["o3,3", "f1,1", "o4,1", "o0,1"]);
const LOST_BY_CHORD = gameLink(setupOf(FIELD), ["o0,0", "f4,1", "c3,0"]);
const LOST_EXPERT = gameLink(EXPERT, ["o15,8", "f0,0", "o8,8"]);

const seesVerdict = (player: Player) => player.sees(".mines-verdict p:not(:empty)");

async function typeSize(player: Player, ...figures: string[]): Promise<void> {
  await player.chooseKind();
  await player.page.getByRole("radio", { name: "Custom" }).press("Space");
  for (const [index, figure] of figures.entries()) {
    await player.page.getByRole("textbox").nth(index).fill(figure);
  }
  await player.press("Start");
}

async function startEvil(player: Player): Promise<void> {
  await player.chooseKind();
  await player.page.getByRole("radio", { name: /^Evil/ }).press("Space");
  await player.press("Start");
  await player.sees('.level:has-text("Evil")');
}

async function chooseClassicLook(player: Player): Promise<void> {
  await player.choose("Settings");
  await player.page.getByRole("radio", { name: "Classic gray" }).press("Space");
  await player.press("Close");
}

async function openPosition(player: Player): Promise<void> {
  await player.choose("Open or save a file");
  const file = {
    name: "a.mine",
    mimeType: "text/plain",
    buffer: Buffer.from("4x2x2\n12HH\nHHHH\n"),
  };
  await player.page.locator("input[type=file]").setInputFiles(file);
  await player.sees(".mines-study .mines-odds");
}

export const MINES: Scene[] = [
  { name: "first", address: "mines/", isFirstVisit: true },
  { name: "daily", address: `mines/#daily=${addDays(today(), -200)}` },
  { name: "expert", address: linkTo("30x16/99 classic opening") },
  { name: "evil", address: "mines/", play: startEvil },
  {
    name: "levels",
    address: "mines/",
    play: (player) => player.chooseKind().then(() => player.sees(".mines-boards")),
  },
  {
    name: "huge",
    address: linkTo("256x256/12000 no-guess opening"),
    play: (player) => player.sees(".minimap"),
  },
  { name: "more", address: `mines/#${fragment}`, play: (player) => player.showMore() },
  { name: "hint", address: PAIR, play: (player) => player.askWhy() },
  {
    name: "odds",
    address: PAIR,
    play: (player) => player.keys(["o"]).then(() => player.sees(".mines-odds")),
  },
  {
    name: "won",
    address: `mines/#${fragment}`,
    play: (player) => player.keys(keys).then(() => player.sees(".result dl")),
  },
  { name: "lost", address: LOST_BY_CHORD, play: seesVerdict },
  { name: "lost-graded", address: LOST_AT_PAIR, play: seesVerdict },
  { name: "lost-expert", address: LOST_EXPERT, play: seesVerdict },
  {
    name: "review",
    address: LOST_BY_CHORD,
    play: (player) => player.press("Show why").then(() => player.sees(".mines-sketch")),
  },
  {
    name: "proof",
    address: LOST_AT_PAIR,
    play: (player) => player.press("Show why").then(() => player.sees(".mines-sketch")),
  },
  { name: "classic", address: LOST_BY_CHORD, play: chooseClassicLook },
  {
    name: "classic-daily",
    address: `mines/#daily=${addDays(today(), -200)}`,
    play: chooseClassicLook,
  },
  {
    name: "new-game",
    address: "mines/",
    play: (player) => typeSize(player, "9", "9", "75").then(() => player.sees(".form-error")),
  },
  {
    name: "settings",
    address: "mines/",
    play: (player) => player.choose("Settings").then(() => player.sees("select")),
  },
  {
    name: "files",
    address: "mines/",
    play: (player) => player.choose("Open or save a file").then(() => player.sees(".sheet h3")),
  },
  {
    name: "help",
    address: "mines/",
    play: (player) => player.choose("How to play").then(() => player.sees(".prose")),
  },
  { name: "study", address: "mines/", play: openPosition },
];
