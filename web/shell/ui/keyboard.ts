import { useLayoutEffect, useRef } from "preact/hooks";

/** The Latin letter of a key, by its place on the keyboard where the layout is Korean or Russian. */
export function letterOf(event: KeyboardEvent): string | undefined {
  if (/^[a-z]$/i.test(event.key)) return event.key.toLowerCase();
  return /^Key([A-Z])$/.exec(event.code)?.[1]?.toLowerCase();
}

export const hasCommandKey = (event: KeyboardEvent | MouseEvent): boolean =>
  event.ctrlKey || event.metaKey;

const FIELDS = "input, textarea, select";

export const isArrow = ({ key }: KeyboardEvent): boolean => key.startsWith("Arrow");

function isMeantForAField(event: KeyboardEvent): boolean {
  const { target, key } = event;
  if (!(target instanceof Element) || !target.matches(FIELDS)) return false;
  const takesText = !target.matches("[type=range], [type=radio], [type=checkbox]");
  return takesText ? key !== "Escape" : isArrow(event) || key === " ";
}

const isMeantForThePage = (event: KeyboardEvent): boolean =>
  !event.defaultPrevented &&
  !isMeantForAField(event) &&
  document.querySelector("dialog:modal") === null;

/** Hears keys wherever the focus is, except in a field or a sheet. `onKey` says if it took one. */
export function useKeys(onKey: (event: KeyboardEvent) => boolean): void {
  const latest = useRef(onKey);
  latest.current = onKey;
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent) => {
      if (isMeantForThePage(event) && latest.current(event)) event.preventDefault();
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);
}
