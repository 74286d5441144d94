// A *still* is the markup of the board that the player left. A return visit shows it long before the
// app is ready, and what is done to it meanwhile is then done to the real board.

import { stillStorage } from "../storage/json-storage.ts";
import { EarlyInput } from "./input.ts";

type Still = {
  /** Of the saved game. */
  id: string;
  /** What else the markup's look depends on: the window, and the version of the site. */
  page: string;
  /** Which position it shows, and where. */
  board: string;
  box: { left: number; top: number; width: number; height: number };
  markup: string;
  /** What the player had in hand, such as the selected cells. */
  inHand: unknown[];
};

/** What a still needs of the game that takes its place. */
type Successor = {
  position: unknown;
  takeInHand(values: unknown[]): void;
  addTime(milliseconds: number): void;
};

/** In characters. The journal of saves needs the same storage. */
const LONGEST_MARKUP = 150_000;

/** The app and the early script are bundled apart, so this event is all that they share. */
const REPLACE = "quadrille:replace-still";

const thisGame = (): string => document.body.dataset.game ?? "";

/** Only in the built site, whose pages leave it to early.js to run the app. */
export const appAddress = (): string | undefined =>
  document.querySelector<HTMLLinkElement>("link[data-app]")?.href;

function thisPage(): string {
  const { clientWidth, clientHeight } = document.documentElement;
  return `${clientWidth}x${clientHeight} ${appAddress()}`;
}

const gridBox = () => document.querySelector("#app [role=grid]")?.getBoundingClientRect();
const boardOf = (position: unknown): string => JSON.stringify([position, gridBox()]);

function frameOf({ box, markup }: Still): HTMLElement {
  const frame = document.createElement("div");
  frame.className = "still";
  frame.ariaHidden = "true";
  for (const [side, pixels] of Object.entries(box)) frame.style.setProperty(side, `${pixels}px`);
  // The content security policy lets a script set a style, but no markup.
  frame.innerHTML = markup.replaceAll(' style="', ' data-style="');
  for (const part of frame.querySelectorAll<HTMLElement>("[data-style]")) {
    part.style.cssText = part.dataset.style ?? "";
  }
  frame.firstElementChild?.toggleAttribute("inert", true);
  return frame;
}

/** Says whether there was one to show. */
export function showStill(): boolean {
  const still = stillStorage.get(thisGame()) as Still | null | undefined;
  if (!still || still.page !== thisPage()) return false;
  // The home page's Continue names the game. Any other link is to another board.
  if (!["", `#game=${encodeURIComponent(still.id)}`].includes(location.hash)) return false;
  const frame = document.body.appendChild(frameOf(still));
  const input = new EarlyInput(frame);
  addEventListener(REPLACE, async (event) => {
    frame.replaceChildren();
    const game: Successor | undefined = (event as CustomEvent).detail;
    const begin = () => {
      const isSame = boardOf(game?.position) === still.board;
      if (isSame) game?.takeInHand(still.inHand);
      return isSame;
    };
    await input.passOn({ begin, skip: (milliseconds) => game?.addTime(milliseconds) });
    frame.remove();
  });
  return true;
}

/** Once the page is drawn. Input is passed on only if the position is the very one that was shown. */
export function replaceStill(game: Successor | undefined): void {
  dropStill();
  dispatchEvent(new CustomEvent(REPLACE, { detail: game }));
}

/** As the page is left. A board that is zoomed in would not come back as it is. */
export function keepStill(id: string, position: unknown, inHand: unknown[]): void {
  dropStill();
  const [stage, grid] = [document.querySelector("#app .stage-board"), gridBox()];
  if (stage === null || grid === undefined) return;
  const { left, top, width, height } = stage.getBoundingClientRect();
  const markup = stage.outerHTML;
  const isWhole = grid.width <= width + 1 && grid.height <= height + 1;
  // A blob's address dies with its page.
  if (!isWhole || markup.length > LONGEST_MARKUP || markup.includes("blob:")) return;
  const box = { left, top, width, height };
  const still: Still = { id, page: thisPage(), board: boardOf(position), box, markup, inHand };
  stillStorage.set(thisGame(), still);
}

export const dropStill = (): void => stillStorage.remove(thisGame());
