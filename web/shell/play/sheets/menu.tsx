import {
  CalendarDays,
  ChartColumn,
  CircleHelp,
  Clapperboard,
  Library,
  Settings,
  Share2,
} from "lucide";
import type { GameDefinition, MenuItem, ScreenProps } from "../../definition.ts";
import { t } from "../../i18n/translate.ts";
import { Icon } from "../../ui/icon.tsx";
import { lazy } from "../../ui/lazy.tsx";
import type { SheetOf } from "../dialogs.ts";
import type { ControllerProps, GameController, SheetProps } from "../game-controller.ts";
import type { GameTypes } from "../open-game.ts";
import { HelpSheet } from "./help.tsx";
import { SettingsSheet } from "./settings.tsx";

const Daily = lazy(async () => (await import("./daily.tsx")).DailySheet);
const Games = lazy(async () => (await import("./games.tsx")).GamesSheet);
const Statistics = lazy(
  async () => (await import("../../progress/statistics/sheet.tsx")).StatisticsSheet,
);
const ShareSheet = lazy(async () => (await import("./share.tsx")).ShareSheet);

export const DAILY = { icon: CalendarDays, label: () => t("daily.title"), Sheet: Daily };

export const shellMenu = <G extends GameTypes>(definition: GameDefinition<G>): MenuItem<G>[] => [
  DAILY,
  { icon: Library, label: () => t("menu.games"), Sheet: Games },
  {
    icon: ChartColumn,
    label: () => t("menu.statistics"),
    Sheet: () => <Statistics scoring={definition} />,
  },
  {
    icon: Clapperboard,
    label: () => t("menu.replay"),
    run: (controller) => controller.openReplay(),
  },
  {
    icon: Share2,
    label: () => t("menu.share"),
    Sheet: ({ controller: { game } }) => (
      <ShareSheet record={game.record.value} board={definition.toLink?.(game)} />
    ),
  },
  {
    icon: CircleHelp,
    label: () => t("menu.help"),
    Sheet: () => <HelpSheet help={definition.help} />,
  },
  {
    icon: Settings,
    label: () => t("menu.settings"),
    Sheet: ({ controller }) => <SettingsSheet definition={definition} controller={controller} />,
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

export const menuSheet = <G extends GameTypes>(
  definition: GameDefinition<G>,
): SheetOf<SheetProps<G>> => ({
  label: () => t("menu.title"),
  Sheet: ({ controller }) => <Menu definition={definition} controller={controller} />,
});

function Menu<G extends GameTypes>({ definition, controller }: ScreenProps<G>) {
  const groups = [definition.menu ?? [], shellMenu(definition)].filter((items) => items.length > 0);
  return (
    <>
      {groups.map((items) => (
        <ul class="menu">
          {items.map((item) => (
            <li>
              <MenuEntry controller={controller} item={item} />
            </li>
          ))}
        </ul>
      ))}
    </>
  );
}

function MenuEntry<G extends GameTypes>({
  controller,
  item,
}: ControllerProps<G> & { item: MenuItem<G> }) {
  const content = [<Icon of={item.icon} />, item.label()];
  if ("href" in item) return <a href={item.href()}>{content}</a>;
  return (
    <button type="button" onClick={() => choose(controller, item)}>
      {content}
    </button>
  );
}
