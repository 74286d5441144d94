import type { IconNode } from "lucide";
import type { ComponentChildren } from "preact";
import { Icon } from "./icon.tsx";

type Common = {
  onClick?: () => void;
  /** Announced and drawn as disabled, but it keeps the focus, as a `disabled` button would not. */
  disabled?: boolean;
  pressed?: boolean;
  expanded?: boolean;
  class?: string;
};

type BaseProps = Common & { label?: string; submit?: boolean; children: ComponentChildren };

function Base(props: BaseProps) {
  const { onClick, disabled, pressed, expanded, label, submit, children, class: kind } = props;
  return (
    <button
      type={submit ? "submit" : "button"}
      class={kind}
      aria-label={label}
      title={label}
      aria-disabled={disabled || undefined}
      aria-pressed={pressed}
      aria-expanded={expanded}
      onClick={(event) => (disabled ? event.preventDefault() : onClick?.())}
    >
      {children}
    </button>
  );
}

type ButtonProps = Common & {
  icon?: IconNode;
  primary?: boolean;
  submit?: boolean;
  /** Where there is room for the icon alone. */
  isLabelHidden?: boolean;
  children: ComponentChildren;
};

export function Button({
  icon,
  primary,
  isLabelHidden,
  children,
  class: extra = "",
  ...rest
}: ButtonProps) {
  return (
    <Base class={`button ${primary ? "primary" : ""} ${extra}`} {...rest}>
      {icon && <Icon of={icon} />}
      <span class={isLabelHidden ? "visually-hidden" : undefined}>{children}</span>
    </Base>
  );
}

type LabelledIcon = Common & { icon: IconNode; label: string };

export function IconButton({ icon, class: extra = "", ...rest }: LabelledIcon) {
  return (
    <Base class={`icon-button ${extra}`} {...rest}>
      <Icon of={icon} />
    </Base>
  );
}

/** A button of the toolbar: an icon over its name. */
export function Tool({ icon, label, class: extra = "", ...rest }: LabelledIcon) {
  return (
    <Base class={`tool ${extra}`} {...rest}>
      <Icon of={icon} />
      <span>{label}</span>
    </Base>
  );
}

type FileButtonProps = {
  icon: IconNode;
  accept?: string;
  onFile: (file: File) => void;
  children: ComponentChildren;
};

export function FileButton({ icon, accept, onFile, children }: FileButtonProps) {
  return (
    <label class="button">
      <Icon of={icon} />
      <span>{children}</span>
      <input
        type="file"
        class="visually-hidden"
        accept={accept}
        onChange={({ currentTarget: input }) => {
          const file = input.files?.[0];
          if (file) onFile(file);
          input.value = ""; // So that the same file can be chosen again.
        }}
      />
    </label>
  );
}
