import {
  CalendarDays,
  ChartColumn,
  CircleHelp,
  Clapperboard,
  Library,
  Settings,
  Share2,
} from "lucide";
import type { GameTypes, MenuItem, SheetProps } from "../../definition.ts";
import { t } from "../../i18n/translate.ts";
import { Icon } from "../../ui/icon.tsx";
import { lazy } from "../../ui/lazy.tsx";
import type { GameController } from "../game-controller.ts";
import { GamesSheet } from "./games.tsx";
import { HelpSheet } from "./help.tsx";
import { SettingsSheet } from "./settings.tsx";
import { ShareSheet } from "./share.tsx";

const Daily = lazy(async () => (await import("../../progress/daily/sheet.tsx")).DailySheet);
const Statistics = lazy(
  async () => (await import("../../progress/statistics/sheet.tsx")).StatisticsSheet,
);

export const DAILY = { icon: CalendarDays, label: () => t("daily.title"), Sheet: Daily };

export const shellMenu = <G extends GameTypes>(): MenuItem<G>[] => [
  DAILY,
  { icon: Library, label: () => t("menu.games"), Sheet: GamesSheet },
  { icon: ChartColumn, label: () => t("menu.statistics"), Sheet: Statistics },
  { icon: Clapperboard, label: () => t("menu.replay"), run: (controller) => controller.review() },
  { icon: Share2, label: () => t("menu.share"), Sheet: ShareSheet },
  { icon: CircleHelp, label: () => t("menu.help"), Sheet: HelpSheet },
  { icon: Settings, label: () => t("menu.settings"), Sheet: SettingsSheet },
];

export function choose<G extends GameTypes>(
  controller: GameController<G>,
  item: MenuItem<G>,
): void {
  controller.sheet.value = "Sheet" in item ? item : undefined;
  if ("run" in item) item.run(controller);
}

export function MenuSheet<G extends GameTypes>({ controller }: SheetProps<G>) {
  const groups = [controller.definition.menu ?? [], shellMenu<G>()].filter(
    (items) => items.length > 0,
  );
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

function MenuEntry<G extends GameTypes>(props: {
  controller: GameController<G>;
  item: MenuItem<G>;
}) {
  const { controller, item } = props;
  const content = [<Icon of={item.icon} />, item.label()];
  if ("href" in item) return <a href={item.href()}>{content}</a>;
  return (
    <button type="button" onClick={() => choose(controller, item)}>
      {content}
    </button>
  );
}
