const BEGINNINGS = ["pointerdown", "keydown"];
const ENDS = ["pointerup", "pointercancel"];
const OTHERS = ["pointermove", "touchend", "mousedown", "mouseup", "click", "contextmenu"];

/** Milliseconds between two looks at a finger that is still down. */
const GLANCE = 10;

const pause = (milliseconds = 0) => new Promise((resume) => setTimeout(resume, milliseconds));

/** Holds back keys, and presses on `cover`, until what lies under the cover can take them. */
export class EarlyInput {
  readonly #cover: HTMLElement;
  readonly #held: Event[] = [];
  readonly #pointersDown = new Set<number>();
  readonly #listening = new AbortController();

  constructor(cover: HTMLElement) {
    this.#cover = cover;
    const options = { capture: true, passive: false, signal: this.#listening.signal };
    for (const type of [...BEGINNINGS, ...ENDS, ...OTHERS]) {
      addEventListener(type, (event) => this.#hold(event), options);
    }
  }

  /** Each press takes as long as it did, since a long one may mean something else. */
  async passOn(isWanted: () => boolean): Promise<void> {
    if (this.#held.length > 0) {
      await new Promise(requestAnimationFrame);
      await pause();
      if (isWanted()) await this.#repeatAll();
    }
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
    this.#held.push(event);
  }

  async #repeatAll(): Promise<void> {
    let lag = 0;
    let target: Element | null = null;
    while (this.#held.length > 0 || this.#pointersDown.size > 0) {
      const event = this.#held.shift();
      if (event && BEGINNINGS.includes(event.type)) lag = performance.now() - event.timeStamp;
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
  }
}
