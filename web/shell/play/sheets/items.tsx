// What the menu offers. The sheets themselves come after the first board.

import {
  CalendarDays,
  ChartColumn,
  CircleHelp,
  GraduationCap,
  History,
  Library,
  Rabbit,
  Settings,
} from "lucide";
import type { VNode } from "preact";
import type { GameDefinition, MenuItem, ScreenProps } from "../../definition.ts";
import { t } from "../../i18n/translate.ts";
import { lazy, soon } from "../../ui/lazy.tsx";
import type { SheetOf } from "../dialogs.ts";
import type { GameController, SheetProps } from "../game-controller.ts";
import type { GameTypes } from "../open-game.ts";
import { shareItem } from "./share-item.tsx";

const Daily = lazy(async () => (await import("./daily.tsx")).DailySheet);
const Games = lazy(async () => (await import("./games.tsx")).GamesSheet);
const Statistics = lazy(
  async () => (await import("../../progress/statistics/sheet.tsx")).StatisticsSheet,
);
const Help = lazy(async () => (await import("./help.tsx")).HelpSheet);
const Keys = lazy(async () => (await import("./help.tsx")).KeysSheet);
const Menu = soon(async () => (await import("./menu.tsx")).MenuSheet);
const GameSettings = soon(async () => (await import("./settings.tsx")).SettingsSheet);

export const DAILY = {
  icon: CalendarDays,
  label: () => t("daily.title"),
  shortLabel: () => t("daily.short"),
  Sheet: Daily,
};

const NewRace = lazy(
  async () => (await import("../../online/race/screen/new-race.tsx")).NewRaceSheet,
  "online",
  "race",
) as <G extends GameTypes>(props: ScreenProps<G> & SheetProps<G>) => VNode;

const raceItem = <G extends GameTypes>(definition: GameDefinition<G>): MenuItem<G> => ({
  icon: Rabbit,
  label: () => t("menu.race"),
  Sheet: (props) => <NewRace definition={definition} {...props} />,
});

export const shellItems = <G extends GameTypes>(definition: GameDefinition<G>): MenuItem<G>[] => [
  {
    icon: GraduationCap,
    label: () => t("menu.learn"),
    shortLabel: () => t("menu.learn"),
    run: (controller) => void controller.learn("learn"),
  },
  DAILY,
  ...(definition.loadRace ? [raceItem(definition)] : []),
  { icon: Library, label: () => t("menu.games"), Sheet: Games },
  {
    icon: ChartColumn,
    label: () => t("menu.statistics"),
    shortLabel: () => t("menu.statistics"),
    Sheet: () => <Statistics scoring={definition} />,
  },
  { icon: History, label: () => t("menu.replay"), run: (controller) => controller.openReplay() },
  shareItem(definition),
  { icon: CircleHelp, label: () => t("menu.help"), Sheet: () => <Help help={definition.help} /> },
  {
    icon: Settings,
    label: () => t("menu.settings"),
    Sheet: ({ controller }) => (
      <GameSettings>
        {definition.Settings && <definition.Settings controller={controller} />}
      </GameSettings>
    ),
  },
];

export function choose<G extends GameTypes>(
  controller: GameController<G>,
  item: MenuItem<G>,
): void {
  if ("Sheet" in item) controller.dialogs.openSheet(item);
  else controller.dialogs.closeSheet();
  if ("run" in item) item.run(controller);
}

/** An item with what choosing it does, which is the same for every game. */
export const entryOf = <G extends GameTypes>(controller: GameController<G>, item: MenuItem<G>) => ({
  icon: item.icon,
  label: item.label(),
  href: "href" in item ? item.href() : undefined,
  onClick: () => choose(controller, item),
});

export const menuSheet = <G extends GameTypes>(
  definition: GameDefinition<G>,
): SheetOf<SheetProps<G>> => ({
  label: () => t("menu.title"),
  Sheet: ({ controller }) => (
    <Menu
      groups={[definition.menu ?? [], shellItems(definition)].map((items) =>
        items
          .filter((item) => item.isOffered?.(controller) ?? true)
          .map((item) => entryOf(controller, item)),
      )}
    />
  ),
});

export const keysSheet = ({ help }: Pick<GameDefinition<GameTypes>, "help">): SheetOf<object> => ({
  label: () => t("help.keys"),
  Sheet: () => <Keys help={help} />,
});
