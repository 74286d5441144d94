import type { CDPSession, Page } from "@playwright/test";

export const PHONE = {
  viewport: { width: 390, height: 844 },
  hasTouch: true,
  isMobile: true,
  locale: "en",
  colorScheme: "dark",
} as const;

export async function slowDown(page: Page): Promise<CDPSession> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  return devtools;
}

/** The page's layout shifts so far, added up. As in the web vital, one that answers a tap is none. */
export const layoutShift = (page: Page): Promise<number> =>
  page.evaluate(() => {
    type Shift = PerformanceEntry & { value: number; hadRecentInput: boolean };
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: "layout-shift", buffered: true });
    const shifts = (observer.takeRecords() as Shift[]).filter((shift) => !shift.hadRecentInput);
    return shifts.reduce((total, { value }) => total + value, 0);
  });
