const BEGINNINGS = ["pointerdown", "keydown"];
const ENDS = ["pointerup", "pointercancel"];
const OTHERS = ["pointermove", "touchend", "mousedown", "mouseup", "click", "contextmenu"];

/** Milliseconds between two looks at a finger that is still down. */
const GLANCE = 10;

const pause = (milliseconds = 0) => new Promise((resume) => setTimeout(resume, milliseconds));

type Replay = {
  /** Says whether the input is still wanted. */
  begin(): boolean;
  /** Told of the time that has passed for the player, but not yet for the page. */
  skip(milliseconds: number): void;
};

/** Holds back keys, and presses on `cover`, until what lies under the cover can take them. */
export class EarlyInput {
  readonly #cover: HTMLElement;
  readonly #held: Event[] = [];
  readonly #pointersDown = new Set<number>();
  readonly #listening = new AbortController();
  #heldSince = performance.now();
  #lastMouseMove: Event | undefined;

  constructor(cover: HTMLElement) {
    this.#cover = cover;
    const options = { capture: true, passive: false, signal: this.#listening.signal };
    for (const type of [...BEGINNINGS, ...ENDS, ...OTHERS]) {
      addEventListener(type, (event) => this.#hold(event), options);
    }
    const followMouse = (event: Event) => {
      this.#lastMouseMove = event;
    };
    addEventListener("mousemove", followMouse, options);
    // Time in a hidden tab is not the player's.
    const startAnew = () => {
      this.#heldSince = performance.now();
    };
    addEventListener("visibilitychange", startAnew, options);
  }

  /** Each press takes as long as it did, since a long one may mean something else. */
  async passOn({ begin, skip }: Replay): Promise<void> {
    await new Promise(requestAnimationFrame);
    await pause();
    if (begin()) await this.#repeatAll(skip);
    this.#listening.abort();
  }

  #hold(event: Event): void {
    const isPressed = this.#pointersDown.size > 0;
    const isOnCover = event.target === this.#cover && event.type !== "pointermove";
    if (!event.isTrusted || !(isPressed || isOnCover || event.type === "keydown")) return;
    const { pointerId } = event as PointerEvent;
    if (event.type === "pointerdown") this.#pointersDown.add(pointerId);
    if (ENDS.includes(event.type)) this.#pointersDown.delete(pointerId);
    // No board waits for the click that a browser makes up from a tap, and none has a menu.
    if (["touchend", "contextmenu"].includes(event.type) && event.cancelable)
      event.preventDefault();
    event.stopImmediatePropagation();
    // A key may act on the cell under the mouse.
    if (event.type === "keydown" && this.#lastMouseMove) this.#held.push(this.#lastMouseMove);
    this.#held.push(event);
  }

  /** The pauses between presses are skipped, to catch up with the player. */
  async #repeatAll(skip: Replay["skip"]): Promise<void> {
    let lag = performance.now() - this.#heldSince;
    const skipTo = (time: number) => {
      const next = performance.now() - time;
      skip(Math.max(0, lag - next));
      lag = next;
    };
    let target: Element | null = document.body;
    while (this.#held.length > 0 || this.#pointersDown.size > 0) {
      const event = this.#held.shift();
      if (event && BEGINNINGS.includes(event.type)) skipTo(event.timeStamp);
      await pause(event ? event.timeStamp + lag - performance.now() : GLANCE);
      if (event === undefined) continue;
      this.#cover.hidden = true;
      if (event.type === "pointerdown") {
        const { clientX, clientY } = event as PointerEvent;
        target = document.elementFromPoint(clientX, clientY);
      }
      const Kind = event.constructor as typeof Event;
      const receiver = event.type === "keydown" ? document.activeElement : target;
      receiver?.dispatchEvent(new Kind(event.type, event));
      this.#cover.hidden = false;
    }
    skipTo(performance.now());
  }
}
