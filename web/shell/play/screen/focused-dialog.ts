import { useLayoutEffect, useRef } from "preact/hooks";
import { letTapsPass } from "../../ui/stray-taps.ts";

/** The dialog takes the focus, not a button: a key still held from the last move must press nothing. */
export function useFocusedDialog() {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const before = document.activeElement;
    const element = dialog.current;
    letTapsPass(element);
    element?.focus({ preventScroll: true });
    return () => {
      if (element?.contains(document.activeElement) && before instanceof HTMLElement)
        before.focus();
    };
  }, []);
  return dialog;
}
