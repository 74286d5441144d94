import { Menu, Plus } from "lucide";
import type { ScreenProps } from "../../definition.ts";
import { t } from "../../i18n/translate.ts";
import { Button } from "../../ui/buttons.tsx";
import { HomeLink } from "../../ui/home-link.tsx";
import { matches } from "../../ui/media.ts";
import { MenuEntry } from "../../ui/menu-entry.tsx";
import type { GameTypes } from "../open-game.ts";
import { entryOf, menuSheet, shellItems } from "../sheets/items.tsx";

const wideHeader = (width: string) =>
  matches(`(width >= ${width}) and ((aspect-ratio < 6/5) or (height >= 34rem))`);
const fitsOwnItems = wideHeader("46rem");
const fitsShellItems = wideHeader("64rem");

export function Header<G extends GameTypes>({ definition, controller }: ScreenProps<G>) {
  const { id, words, menu = [] } = definition;
  const entries = [
    ...(fitsOwnItems.value ? menu : []),
    ...(fitsShellItems.value ? shellItems(definition) : []),
  ].flatMap((item) =>
    item.shortLabel ? [{ ...entryOf(controller, item), label: item.shortLabel() }] : [],
  );
  return (
    <header class="top">
      <HomeLink />
      <h1 class="title">{t(`game.${id}`)}</h1>
      {entries.length > 0 && (
        <nav class="top-entries">
          {entries.map((entry) => (
            <MenuEntry {...entry} />
          ))}
        </nav>
      )}
      <Button class="new-game" icon={Plus} onClick={() => void controller.newGame()}>
        {words?.newGame?.() ?? t("action.newGame")}
      </Button>
      <Button
        class="open-menu"
        icon={Menu}
        isLabelHidden={!fitsOwnItems.value}
        onClick={() => controller.dialogs.openSheet(menuSheet(definition))}
      >
        {t("menu.title")}
      </Button>
    </header>
  );
}
