import { recordLink } from "../support/test.ts";
import { WINS } from "../support/winning.ts";
import type { Player, Scene } from "./scene.ts";

const { fragment, keys } = WINS.omok;
const GAME = "omok/#size=15&rule=renju&moves=h8i9i7g9h9h7j8i8k9j7l10m11g6f5h10h11";
const LONG_GAME = {
  ...{ version: 1, game: "omok", setup: "15 korean", elapsed: 3_943_000 },
  ...{ moves: ["h8", "i9"], times: [0, 3_943_000] },
};
const omokLink = (record: object) => recordLink("omok", { version: 1, game: "omok", ...record });
const opened = (opening: string, moves: string) =>
  omokLink({ setup: `15 renju ${opening}`, moves: moves.split(" ") });
const STUDY = omokLink({
  ...{
    setup: "15 renju",
    moves: ["h8", "i9", "i7", "g9", "h9"],
    cursor: 4,
    mode: { kind: "analysis" },
  },
  annotations: JSON.stringify({
    depths: [0, 1, 2, 3, 4, 5, 5, 4, 4],
    moves: ["", "h8", "i9", "i7", "g9", "h9", "f6", "g7", "j6"],
    notes: [
      {
        node: 4,
        comment: "The most stubborn defence.",
        marks: { g9: "△", h8: "□", j8: "A", k7: "✕" },
        properties: "",
      },
    ],
  }),
});
const LONG_NAME = "Александра";

const sheet = (name: string, item: string, selector: string): Scene => ({
  name,
  address: GAME,
  play: (player) => player.choose(item).then(() => player.sees(`dialog:modal ${selector}`)),
});

async function startGame(player: Player, ...choices: string[]): Promise<void> {
  await player.chooseKind();
  for (const choice of choices) await player.page.getByRole("dialog").getByLabel(choice).check();
  await player.press("Start");
  await player.page.getByRole("dialog").waitFor({ state: "detached" });
}

async function openRoom(player: Player): Promise<string> {
  const { page } = player;
  await player.choose("Play a friend");
  await page.getByLabel("Your name").fill(LONG_NAME);
  await page.getByLabel("30+30").check();
  await player.press("Get the link");
  await player.sees(".qr-code path[d]");
  return page.getByLabel("Link to the room").inputValue();
}

/** A room where the friend has come, done as told, and gone away. */
const room = (name: string, selector: string, ...friendPresses: string[]): Scene => ({
  name,
  address: "omok/",
  async play(player) {
    const friend = await player.meet(await openRoom(player));
    await player.page.getByRole("dialog").waitFor({ state: "detached" });
    await player.keys(["Enter"]);
    await friend.sees("[data-marks~=last]");
    for (const name of friendPresses) await friend.press(name);
    await player.sees(selector);
    await friend.page.close();
  },
});

export const OMOK: Scene[] = [
  { name: "first", address: "omok/", isFirstVisit: true },
  { name: "game", address: recordLink("omok", LONG_GAME) },
  {
    name: "computer",
    address: "omok/",
    play: (player) => startGame(player, "Computer", "15×15", "Korean"),
  },
  {
    name: "swap2",
    address: "omok/",
    async play(player) {
      await startGame(player, "Swap2");
      await player.keys(["Enter", "ArrowUp", "Enter", "ArrowLeft", "Enter"]);
      await player.sees(".omok-choices");
    },
  },
  { name: "hint", address: "omok/#moves=h8a1i8a3j8g8k9a5k10a7", play: (player) => player.askWhy() },
  {
    name: "won",
    address: `omok/#${fragment}`,
    play: (player) => player.keys(keys).then(() => player.sees(".result")),
  },
  {
    name: "analysis",
    address: "omok/#size=15&rule=renju&moves=h8i9i7g9h9h7j8i8",
    play: (player) =>
      player.choose("Analysis board").then(() => player.sees(".omok-variations li:nth-child(3)")),
  },
  {
    name: "study",
    address: STUDY,
    play: (player) => player.sees(".omok-variations li:nth-child(3)"),
  },
  {
    name: "study-sheet",
    address: STUDY,
    play: (player) =>
      player.press("Study").then(() => player.sees("dialog:modal .omok-study-actions")),
  },
  { name: "branch", address: opened("taraguchi10", "h8 white i9 black j10 white g8") },
  { name: "declare", address: opened("soosorv8", "h8 i9 i7 white g9") },
  { name: "square", address: opened("taraguchi10", "h8 white i9 black i7 white") },
  {
    name: "offers",
    address: opened("soosorv8", "h8 i9 i7 white g9 offer4 black offer:h9 offer:h7 offer:j7"),
  },
  {
    name: "set-up",
    address: GAME,
    async play(player) {
      await player.choose("Analysis board");
      await player.press("Study");
      // A phone has it in that sheet.
      await player.sees("dialog:modal .omok-study-actions");
      if ((await player.page.locator("dialog:modal .omok-tree").count()) === 0)
        await player.keys(["Escape"]);
      await player.press("Set up");
    },
  },
  {
    name: "new-game",
    address: GAME,
    play: (player) =>
      player.chooseKind().then(() => player.page.getByRole("radio", { name: "Computer" }).check()),
  },
  sheet("settings", "Settings", ".switch small"),
  sheet("records", "Open or save a record", "textarea"),
  sheet("puzzles", "Puzzles", ".omok-next"),
  {
    name: "puzzles-opened",
    address: "omok/",
    play: (player) => player.choose("Puzzles").then(() => player.press(/^Win in 3/)),
  },
  {
    name: "puzzle",
    address: "omok/",
    async play(player) {
      await player.choose("Puzzles");
      await player.press(/^Win in 6/);
      await player.page.locator(".omok-puzzles button").last().press("Enter");
      await player.sees("[role=gridcell] .omok-stone");
    },
  },
  { name: "daily", address: "omok/#daily" },
  sheet("friend", "Play a friend", ".choice"),
  { name: "invite", address: "omok/", play: openRoom },
  room("room", "[data-marks~=last]"),
  room("room-offer", ".omok-answers", "Offer a draw"),
  room("room-result", ".result .omok-answers", "Resign", "Resign", "Rematch"),
];
