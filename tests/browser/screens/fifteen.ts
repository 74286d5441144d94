import { WINS } from "../support/winning.ts";
import type { Player, Scene } from "./scene.ts";

const { fragment, keys } = WINS.fifteen;
const NEAR = `fifteen/#${fragment}`;

/** Its lesson has the longest title and reason. */
const TANGLED = "fifteen/#board=1,2,3,4/5,6,7,8/13,0,10,11/9,15,14,12";

const sheet = (name: string, item: string, selector: string): Scene => ({
  name,
  address: "fifteen/",
  play: (player) => player.choose(item).then(() => player.sees(`dialog:modal ${selector}`)),
});

const win = (player: Player) => player.keys(keys).then(() => player.sees(".result dl"));

async function openCoach(player: Player): Promise<void> {
  await player.showMore();
  await player.press("Coach");
  await player.sees("dialog:modal .choice");
}

async function pick(player: Player, item: string, name: string): Promise<void> {
  await player.choose(item);
  await player.page.getByRole("radio", { name }).press("Space");
  await player.press("Close");
}

async function cropPhoto(player: Player): Promise<void> {
  await player.choose("Pictures");
  const file = { name: "a.png", mimeType: "image/png", buffer: await player.page.screenshot() };
  await player.page.getByLabel("Add your own photo").setInputFiles(file);
  await player.sees(".crop");
}

export const FIFTEEN: Scene[] = [
  { name: "first", address: "fifteen/", isFirstVisit: true },
  { name: "fringe", address: "fifteen/", play: (player) => pick(player, "Settings", "Fringe") },
  { name: "picture", address: NEAR, play: (player) => pick(player, "Pictures", "Koi pond") },
  { name: "more", address: NEAR, play: (player) => player.showMore() },
  { name: "coach", address: NEAR, play: openCoach },
  { name: "hint", address: TANGLED, play: (player) => player.askWhy() },
  { name: "won", address: NEAR, play: win },
  {
    name: "review",
    address: NEAR,
    async play(player) {
      await win(player);
      await player.press("Review");
      await player.page.getByRole("slider").press("End");
      await player.sees(".coach[data-kind]");
    },
  },
  {
    name: "times",
    address: "fifteen/#game=best",
    async play(player) {
      await player.keys(["ArrowLeft"]);
      await player.sees(".result dl");
      await player.choose("Times");
      await player.sees("dialog:modal .times li");
    },
  },
  {
    name: "new-game",
    address: "fifteen/",
    async play(player) {
      await player.chooseKind();
      for (const name of ["Other", "Close to solved"]) {
        await player.page.getByRole("radio", { name }).press("Space");
      }
    },
  },
  sheet("settings", "Settings", ".switch small"),
  sheet("help", "How to play", ".prose"),
  sheet("pictures", "Pictures", ".faces"),
  sheet("paste", "Paste a scramble or a solution", "textarea"),
  { name: "crop", address: "fifteen/", play: cropPhoto },
];
