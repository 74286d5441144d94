import { type ReadonlySignal, signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import type { Text } from "../ui/messages.ts";

export type SheetOf<Props> = { label: Text; Sheet: FunctionComponent<Props> };

/** For the few things that no undo takes back. `action` is the button that says yes. */
export type Question = { title: Text; text?: Text; action: Text };

type Asked = Question & { answer(isYes: boolean): void };

/** What is open over the board: a sheet, a question and the result. */
export class Dialogs<SheetProps> {
  readonly #sheet = signal<SheetOf<SheetProps> | undefined>(undefined);
  readonly #question = signal<Asked | undefined>(undefined);
  readonly #isResultOpen = signal(false);
  readonly sheet: ReadonlySignal<SheetOf<SheetProps> | undefined> = this.#sheet;
  readonly question: ReadonlySignal<Asked | undefined> = this.#question;
  readonly isResultOpen: ReadonlySignal<boolean> = this.#isResultOpen;
  /** The tools that a phone keeps behind "More". */
  readonly isMoreOpen = signal(false);

  openSheet(sheet: SheetOf<SheetProps>): void {
    this.#sheet.value = sheet;
  }

  closeSheet(): void {
    this.#sheet.value = undefined;
  }

  showResult(isShown: boolean): void {
    this.#isResultOpen.value = isShown;
  }

  /** Closing the question, or asking another, answers no. */
  ask(question: Question): Promise<boolean> {
    this.#question.peek()?.answer(false);
    return new Promise((resolve) => {
      const answer = (isYes: boolean) => {
        this.#question.value = undefined;
        resolve(isYes);
      };
      this.#question.value = { ...question, answer };
    });
  }
}
