// Going to the other tab, or to another page and back.

import { checkStatisticsPage } from "../checks.ts";
import type { Episode } from "../episode.ts";
import { isStale } from "../model.ts";
import { PART } from "../screen.ts";
import { boardIsDrawn, focusWindow, idle, isDrawn, load, setHidden } from "../tab.ts";
import { type Action, canLeave } from "./action.ts";
import { arrive, arriveFromHome, canArrive } from "./arriving.ts";
import { show } from "./starting.ts";

const canComeBack = (episode: Episode) => canLeave(episode) && canArrive(episode, episode.tab.game);

export function takeUp(episode: Episode): void {
  if (isStale(episode.tab)) episode.reached.add("a newer state taken up");
  show(episode, episode.tab.game);
}

export async function lookAgain(episode: Episode): Promise<void> {
  await focusWindow(episode.page);
  takeUp(episode);
}

/** The tab that is left stays in view unless it `hides`, as a window beside another does. */
async function changeTabs(episode: Episode, { hides }: { hides: boolean }): Promise<void> {
  await (hides ? setHidden(episode.page, true) : idle(episode.page));
  episode.tab.isHidden = hides;
  episode.tabs.reverse();
  if (!episode.tab.isHidden) return;
  episode.tab.isHidden = false;
  await setHidden(episode.page, false);
  takeUp(episode);
}

export async function hideAndShow(episode: Episode): Promise<void> {
  await setHidden(episode.page, true);
  await setHidden(episode.page, false);
  takeUp(episode);
}

export const LEAVING: Action[] = [
  {
    name: "switch tabs",
    weight: 14,
    isPossible: canLeave,
    isPromising: ({ tabs: [, other] }) => isStale(other),
    async run(episode) {
      const other = episode.tabs[1];
      if (!other.isHidden) await setHidden(other.page, true);
      other.isHidden = true;
      await changeTabs(episode, { hides: true });
    },
  },
  {
    name: "focus the other window",
    weight: 6,
    isPossible: canLeave,
    async run(episode) {
      await changeTabs(episode, { hides: false });
      await lookAgain(episode);
    },
  },
  {
    name: "turn to the other window unannounced",
    weight: 20,
    isPossible: canLeave,
    isPromising: ({ tabs: [, other] }) => !other.isHidden && isStale(other),
    run: (episode) => changeTabs(episode, { hides: false }),
  },
  { name: "hide and show", weight: 4, run: hideAndShow },
  {
    name: "reload",
    weight: 4,
    isPossible: (episode) => canLeave(episode) && !episode.tab.game.isDeleted,
    async run(episode) {
      // Only localStorage is written at once.
      if (episode.full === "local") await idle(episode.page);
      await episode.page.reload({ waitUntil: "commit" });
      await boardIsDrawn(episode.page);
      takeUp(episode);
    },
  },
  {
    name: "close the tab and open another",
    weight: 1,
    isPossible: (episode) => canLeave(episode) && canArrive(episode),
    async run(episode) {
      const { page, tab } = episode;
      await setHidden(page, true);
      await page.close();
      tab.page = await page.context().newPage();
      await arrive(episode);
    },
  },
  { name: "come back by the home page", weight: 2, isPossible: canComeBack, run: arriveFromHome },
  {
    name: "come back by the Statistics page",
    weight: 1,
    isPossible: canComeBack,
    async run(episode) {
      await idle(episode.page);
      await load(episode.page, "statistics/");
      await isDrawn(episode.page, PART.statisticsPage);
      await checkStatisticsPage(episode);
      await arrive(episode, episode.tab.game);
    },
  },
];
