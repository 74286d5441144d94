import { afterEach, expect, test, vi } from "vitest";
import { afterTouch, followFingers } from "../../web/engine/fingers.ts";

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("the worker waits for a finger and its answer, but not for a mouse or for long", async () => {
  vi.useFakeTimers();
  const page = new EventTarget();
  vi.stubGlobal("addEventListener", page.addEventListener.bind(page));
  followFingers();
  const send = (type: string, pointerType: string) =>
    page.dispatchEvent(Object.assign(new Event(type), { pointerType }));
  const waitFor = async (pointerType: string, pressed: number) => {
    const start = performance.now();
    send("pointerdown", pointerType);
    setTimeout(() => send("pointerup", pointerType), pressed);
    const end = afterTouch().then(() => performance.now());
    await vi.advanceTimersByTimeAsync(10_000);
    return (await end) - start;
  };
  expect(await waitFor("mouse", 60)).toBe(0);
  expect(await waitFor("touch", 60)).toBe(100);
  expect(await waitFor("touch", 5000)).toBe(250);
});
