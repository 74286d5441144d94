import { Menu, Plus } from "lucide";
import type { ScreenProps } from "../../definition.ts";
import { t } from "../../i18n/translate.ts";
import { Button, IconButton } from "../../ui/buttons.tsx";
import { HomeLink } from "../../ui/home-link.tsx";
import { matches } from "../../ui/media.ts";
import type { GameTypes } from "../open-game.ts";
import { choose, menuSheet, shellMenu } from "../sheets/menu.tsx";

/** Wide, and no phone on its side. Elsewhere these buttons would only slow the first board. */
const hasRoom = matches("(width >= 46rem) and ((aspect-ratio < 6/5) or (height >= 34rem))");

export function Header<G extends GameTypes>({ definition, controller }: ScreenProps<G>) {
  const { id, words } = definition;
  return (
    <header class="top">
      <HomeLink />
      <h1 class="title">{t(`game.${id}`)}</h1>
      {hasRoom.value && (
        <div class="top-shortcuts">
          {shellMenu(definition).map((item) => (
            <IconButton
              icon={item.icon}
              label={item.label()}
              onClick={() => choose(controller, item)}
            />
          ))}
        </div>
      )}
      <Button class="new-game" icon={Plus} onClick={() => void controller.newGame()}>
        {words?.newGame?.() ?? t("action.newGame")}
      </Button>
      <IconButton
        icon={Menu}
        label={t("menu.title")}
        onClick={() => controller.dialogs.openSheet(menuSheet(definition))}
      />
    </header>
  );
}
