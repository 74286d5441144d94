// When a page shows its board, and what it has fetched by then. The benchmark measures with this too.

import type { Page } from "@playwright/test";

/** Runs in the page, before its own scripts. Marks the end of the first frame with each match. */
export function markWhenDrawn(selectors: Record<string, string>): void {
  for (const [name, selector] of Object.entries(selectors)) {
    const observer = new MutationObserver(() => {
      if (document.querySelector(selector) === null) return;
      observer.disconnect();
      const mark = () => performance.mark(name);
      requestAnimationFrame(() => scheduler.postTask(mark, { priority: "user-blocking" }));
    });
    observer.observe(document, { subtree: true, childList: true });
  }
}

/** A board is `shown` as a still or as itself, and `ready` once it answers input. */
export const BOARD = { shown: "[role=gridcell]", ready: "#app [role=gridcell]" };

/** In milliseconds from asking for the page. */
export async function timeOf(page: Page, mark: string): Promise<number> {
  const time = await page.waitForFunction(
    (name) => performance.getEntriesByName(name)[0]?.startTime,
    mark,
    { polling: 200 },
  );
  return (await time.jsonValue()) ?? Number.NaN;
}

/** Of all that was asked for before `time`, with headers. A file counts once it has come whole. */
export const bytesBefore = (page: Page, time: number): Promise<number> =>
  page.evaluate(
    (limit) =>
      (performance.getEntries() as PerformanceResourceTiming[])
        .filter(({ startTime }) => startTime < limit)
        .reduce((total, { transferSize = 0 }) => total + transferSize, 0),
    time,
  );
