// Back closes what is open over the page. One extra entry in the history catches it. That entry
// stays when the thing is closed otherwise, since going back by script would race with links.

import { useLayoutEffect, useRef } from "preact/hooks";

// The states of entries: one that has been shown, one that catches Back, and the one below that.
const [SHOWN, CATCHER, BELOW] = ["shown", "catcher", "below"];

/** The topmost comes last. */
const closers: { current: () => void }[] = [];
let isOnCatcher = false;
let leftAddress = "";

function catchBack(): void {
  if (history.state !== CATCHER) {
    history.replaceState(BELOW, "");
    history.pushState(CATCHER, "");
  }
  isOnCatcher = true;
  leftAddress = location.href;
}

/** Changes the address without adding to the history. */
export function showAddress(address: string): void {
  leftAddress = address;
  history.replaceState(history.state ?? SHOWN, "", address);
}

/** Before the first `showAddress`: whether the page was reloaded or come back to. */
export const isRevisit = (): boolean => history.state !== null;

export function followBack(): void {
  isOnCatcher = history.state === CATCHER;
  leftAddress = location.href;
  addEventListener("popstate", () => {
    const isCaught = isOnCatcher && history.state === BELOW;
    isOnCatcher = history.state === CATCHER;
    if (!isCaught) return;
    // The entry below may still name a room that has been left.
    showAddress(leftAddress);
    const [top, below] = closers.toReversed();
    if (top === undefined) return history.back();
    top.current();
    if (below) catchBack();
  });
}

/** `useBack`, for a part of a component that comes and goes. */
export function BackCloses({ close }: { close: () => void }): null {
  useBack(close);
  return null;
}

/** While the component is drawn, Back calls `close` and stays on the page. */
export function useBack(close: () => void, place: "top" | "bottom" = "top"): void {
  const latest = useRef(close);
  latest.current = close;
  useLayoutEffect(() => {
    closers.splice(place === "top" ? closers.length : 0, 0, latest);
    catchBack();
    return () => void closers.splice(closers.indexOf(latest), 1);
  }, []);
}
