import { Menu, Plus } from "lucide";
import type { GameTypes, SessionProps } from "../definition.ts";
import { t } from "../i18n.ts";
import { matches } from "../media.ts";
import { choose, MenuSheet, shellMenu } from "../sheets/menu.tsx";
import { Button, IconButton } from "../ui/buttons.tsx";
import { HomeLink } from "../ui/home-link.tsx";

/** Wide, and no phone on its side. Elsewhere these buttons would only slow the first board. */
const hasRoom = matches("(width >= 46rem) and ((aspect-ratio < 6/5) or (height >= 34rem))");

export function Header<G extends GameTypes>({ session }: SessionProps<G>) {
  const { id, words } = session.game;
  const openMenu = () => {
    session.sheet.value = { label: () => t("menu.title"), Sheet: MenuSheet };
  };
  return (
    <header class="top">
      <HomeLink />
      <h1 class="title">{t(`game.${id}`)}</h1>
      {hasRoom.value && (
        <div class="top-shortcuts">
          {shellMenu<G>().map((item) => (
            <IconButton
              icon={item.icon}
              label={item.label()}
              onClick={() => choose(session, item)}
            />
          ))}
        </div>
      )}
      <Button class="new-game" icon={Plus} onClick={() => void session.newGame()}>
        {words?.newGame?.() ?? t("action.newGame")}
      </Button>
      <IconButton icon={Menu} label={t("menu.title")} onClick={openMenu} />
    </header>
  );
}
