import { type Entry, MenuEntry } from "../../ui/menu-entry.tsx";

export function MenuSheet({ groups }: { groups: Entry[][] }) {
  return groups
    .filter((entries) => entries.length > 0)
    .map((entries) => (
      <ul class="menu">
        {entries.map((entry) => (
          <li>
            <MenuEntry {...entry} />
          </li>
        ))}
      </ul>
    ));
}
