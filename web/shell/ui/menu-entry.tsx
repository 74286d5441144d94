import type { IconNode } from "lucide";
import { Icon } from "./icon.tsx";

export type Entry = { icon: IconNode; label: string; href?: string; onClick?: () => void };

export function MenuEntry({ icon, label, href, onClick }: Entry) {
  const content = [<Icon of={icon} />, <span>{label}</span>];
  return href === undefined ? (
    <button type="button" class="menu-entry" onClick={onClick}>
      {content}
    </button>
  ) : (
    <a class="menu-entry" href={href}>
      {content}
    </a>
  );
}
