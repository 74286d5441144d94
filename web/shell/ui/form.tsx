import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { describeFailure } from "../i18n/translate.ts";
import { Button } from "./buttons.tsx";

/** For work that a sheet starts: `thrown` is why its last attempt failed, if it did. */
export function useAttempt() {
  const thrown = useSignal<unknown>(undefined);
  const isUnderWay = useSignal(false);
  const attempt = async (work: () => unknown): Promise<void> => {
    thrown.value = undefined;
    isUnderWay.value = true;
    try {
      await work();
    } catch (failure) {
      thrown.value = failure;
    }
    isUnderWay.value = false;
  };
  return { attempt, thrown, isUnderWay };
}

/** Why input was refused; nothing while `thrown` is undefined. */
export function FormError({ thrown }: { thrown: unknown }) {
  return thrown === undefined ? null : (
    <p class="form-error" role="alert">
      {describeFailure(thrown)}
    </p>
  );
}

type FormProps = {
  /** Throws a Failure to refuse the input. */
  onSubmit: () => unknown;
  /** The words on the button, and those while `onSubmit` runs. */
  action: string;
  busy?: string;
  children: ComponentChildren;
};

/** Fields over their one button, with a refusal between them until the input changes. */
export function Form({ onSubmit, action, busy = action, children }: FormProps) {
  const { attempt, thrown, isUnderWay } = useAttempt();
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        void attempt(onSubmit);
      }}
      onInput={() => {
        thrown.value = undefined;
      }}
    >
      {children}
      <FormError thrown={thrown.value} />
      <Button primary submit disabled={isUnderWay.value}>
        {isUnderWay.value ? busy : action}
      </Button>
    </form>
  );
}
