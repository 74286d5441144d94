import { X } from "lucide";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../i18n/translate.ts";
import { useBack } from "./back.ts";
import { IconButton } from "./buttons.tsx";

type SheetProps = {
  title: string;
  /** Where one sheet shows several things in turn, each begins scrolled to its top. */
  subject?: object;
  onClose: () => void;
  children: ComponentChildren;
};

/** A modal dialog: from the bottom on a phone, in the middle elsewhere. Open while it is rendered. */
export function Sheet({ title, subject, onClose, children }: SheetProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  const isPressOutside = useRef(false);
  useBack(onClose);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close(); // Closing, unlike removing, gives the focus back.
  }, []);
  // What had the focus may have gone with the earlier content.
  useLayoutEffect(() => {
    if (!dialog.current?.contains(document.activeElement)) dialog.current?.focus();
  });
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape is the key for a click outside
    <dialog
      ref={dialog}
      class="sheet"
      tabIndex={-1}
      aria-labelledby={heading}
      onClose={({ currentTarget }) => currentTarget.isConnected && onClose()}
      onPointerDown={(event) => {
        isPressOutside.current = event.target === dialog.current;
      }}
      // Not on the press, whose click would then land on what lies behind.
      onClick={(event) => event.target === dialog.current && isPressOutside.current && onClose()}
    >
      <header>
        <h2 id={heading}>{title}</h2>
        <IconButton icon={X} label={t("action.close")} onClick={onClose} />
      </header>
      <div key={subject} class="sheet-body">
        {children}
      </div>
    </dialog>
  );
}

/** The part of a sheet that scrolls, where what follows it must stay in reach and cover nothing. */
export function Scrolling({ children }: { children: ComponentChildren }) {
  return <div class="sheet-scrolling">{children}</div>;
}
