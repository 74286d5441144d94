import { type ReadonlySignal, signal } from "@preact/signals";
import { describeFailure, t } from "../i18n/translate.ts";

/** Words that are chosen when they are drawn, so that they follow a change of language. */
export type Text = () => string;

/** Something went wrong that the player must hear of. It stays until it is dismissed. */
export const warning = signal<Text | undefined>(undefined);

const said = signal<Text | undefined>(undefined);

/** A passing word under the board, such as why a move was refused. */
export const message: ReadonlySignal<Text | undefined> = said;

export function say(text: Text | undefined): void {
  said.value = text;
}

const marked = signal("");

/** Stands before the title of the tab, to call a player who is looking elsewhere. */
export const titleMark: ReadonlySignal<string> = marked;

export function markTitle(mark: string): void {
  marked.value = mark;
}

/** For screen readers alone. An object, so that the same words can be said twice. */
export const announcement = signal({ text: "" });

export function announce(text: string): void {
  announcement.value = { text };
}

export const isAbort = (thrown: unknown): boolean =>
  thrown instanceof DOMException && thrown.name === "AbortError";

/** For a file or a paste of which the rest is left out. */
export function warnOfFirstOnly(): void {
  warning.value = () => t("warning.firstOnly");
}

type Subject = "link" | "save" | "file" | "newGame" | "setting" | "other";

/** Work that was abandoned on purpose is no failure, and passes in silence. */
export function warn(thrown: unknown, subject: Subject = "other"): void {
  if (isAbort(thrown)) return;
  warning.value = () => t(`warning.${subject}`, { cause: describeFailure(thrown) });
}
