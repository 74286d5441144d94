import type { Signal } from "@preact/signals";

import { useId } from "preact/hooks";
import { Failure } from "../../engine/error.ts";

type SwitchProps = { label: string; note?: string; value: Pick<Signal<boolean>, "value"> };

export function Switch({ label, note, value }: SwitchProps) {
  return (
    <label class="switch">
      <span>
        {label}
        {note && <small>{note}</small>}
      </span>
      <input
        type="checkbox"
        role="switch"
        checked={value.value}
        aria-checked={value.value}
        onChange={(event) => {
          value.value = event.currentTarget.checked;
        }}
      />
    </label>
  );
}

type ChoiceProps<T> = {
  label: string;
  value: Pick<Signal<T>, "value">;
  options: readonly T[];
  nameOf: (option: T) => string;
  /** A second line for each option. The options then stand in a column. */
  noteOf?: (option: T) => string;
  /** Keeps the label for screen readers alone. */
  bare?: boolean;
};

export function Choice<T>({ label, value, options, nameOf, noteOf, bare }: ChoiceProps<T>) {
  const group = useId();
  return (
    <fieldset class={noteOf ? "choice stacked" : "choice"}>
      <legend class={bare ? "visually-hidden" : undefined}>{label}</legend>
      <div>
        {options.map((option) => (
          <label>
            <input
              type="radio"
              name={group}
              checked={value.value === option}
              onChange={() => {
                value.value = option;
              }}
            />
            <span>{nameOf(option)}</span>
            {noteOf && <small>{noteOf(option)}</small>}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/** Full-width digits, as a Korean keyboard can give them, and "2,000" are numbers too. */
export function wholeNumber(typed: string): number {
  const text = typed.normalize("NFKC").trim();
  if (!/^(\d{1,6}|\d{1,3}[ ,]\d{3})$/.test(text)) throw Failure.of("field.not_whole", { text });
  return Number(text.replace(/\D/, ""));
}

/** Holds what was typed, as text, for `wholeNumber` to read. */
export function NumberField({ label, value }: { label: string; value: Signal<string> }) {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        type="text"
        inputMode="numeric"
        value={value.value}
        onInput={(event) => {
          value.value = event.currentTarget.value;
        }}
      />
    </label>
  );
}
