// What a player waits for in Chromium: from the click until the page has changed.

import type { Browser, Page } from "@playwright/test";
import { GRADES, type Grade, gradesIn, SIZES } from "../../web/games/sudoku/names.ts";
import words from "../../web/locales/en/sudoku.json" with { type: "json" };
import { inChromium, QUIET } from "../browser.ts";
import { spread } from "../figures.ts";

const PUZZLES = 40;
/** The grades of the puzzles that are solved by hints from start to end. */
const HINTED: Grade[] = ["medium", "expert", "master", "master"];
/** A player's pace, in milliseconds. */
const PAUSE = 150;

/** In milliseconds. `page` is the CPU time of the page's own thread, which is what could stall it. */
type Wait = { wall: number; cpu: number; page: number };

/** Clicks the button with these words, and times it until something changes inside `watched`. */
function clickAndWait([label, watched]: string[]): Promise<number> {
  const button = [...document.querySelectorAll("button")].find(
    (each) => each.textContent === label,
  );
  const read = () => document.querySelector(watched ?? "")?.textContent;
  const before = read();
  return new Promise((resolve) => {
    const start = performance.now();
    const observer = new MutationObserver(() => {
      if (read() === before) return;
      observer.disconnect();
      requestAnimationFrame(() => resolve(performance.now() - start));
    });
    observer.observe(document.body, { subtree: true, childList: true, characterData: true });
    button?.click();
  });
}

async function stopwatch(browser: Browser, page: Page) {
  const [system, tab] = [
    await browser.newBrowserCDPSession(),
    await page.context().newCDPSession(page),
  ];
  await tab.send("Performance.enable", { timeDomain: "threadTicks" });
  const read = async () => {
    const { processInfo } = await system.send("SystemInfo.getProcessInfo");
    const { metrics } = await tab.send("Performance.getMetrics");
    const renderers = processInfo.filter(({ type }) => type === "renderer");
    return {
      cpu: 1000 * renderers.reduce((sum, { cpuTime }) => sum + cpuTime, 0),
      page: 1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? Number.NaN),
    };
  };
  return async (label: string, watched: string): Promise<Wait> => {
    await page.waitForTimeout(PAUSE);
    const before = await read();
    const wall = await page.evaluate(clickAndWait, [label, watched]);
    const after = await read();
    return { wall, cpu: after.cpu - before.cpu, page: after.page - before.page };
  };
}

function report(label: string, waits: Wait[]): void {
  const of = (measure: keyof Wait) => spread(waits.map((wait) => wait[measure]));
  console.log(`  ${label}, ${waits.length} times: wall ${of("wall")}`);
  console.log(`    CPU ${of("cpu")}; the page's thread ${of("page")}`);
}

async function chooseGrade(page: Page, grade: Grade, kind = "classic", size = 9): Promise<void> {
  const grid = await page.getByRole("grid").elementHandle();
  const names: Record<string, string> = words;
  await page.getByTitle("Choose another kind of game").click();
  await page
    .getByRole("group", { name: "Kind" })
    .getByRole("radio", { name: names[`sudoku.kind.${kind}`] })
    .check();
  if (kind === "classic" || size !== 9)
    await page.getByRole("radio", { name: `${size}×${size}` }).check();
  await page.getByRole("radio", { name: new RegExp(`^${grade}`, "i") }).check();
  await page.getByRole("dialog").getByRole("button", { name: "Generate" }).click();
  await grid?.waitForElementState("hidden");
}

export const benchBrowser = (): Promise<void> =>
  inChromium(async (browser, url) => {
    const page = await browser.newPage({ ...QUIET, viewport: { width: 390, height: 844 } });
    await page.goto(`${url}sudoku/`);
    const time = await stopwatch(browser, page);

    for (const grade of GRADES) {
      await chooseGrade(page, grade);
      const waits: Wait[] = [];
      while (waits.length < PUZZLES) waits.push(await time("Generate", "[role=grid]"));
      report(`a new ${grade} puzzle`, waits);
    }

    const hints: Wait[] = [];
    for (const grade of HINTED) {
      await chooseGrade(page, grade);
      while (!(await page.getByRole("dialog").isVisible())) {
        hints.push(await time("Hint", ".coach-actions"));
        await page.keyboard.type("hh");
      }
    }
    report("a hint", hints);
  });

const PUZZLES_OF_A_KIND = 6;
const HINTS_OF_A_KIND = 12;

export const benchKindsInBrowser = (): Promise<void> =>
  inChromium(async (browser, url) => {
    const page = await browser.newPage({ ...QUIET, viewport: { width: 390, height: 844 } });
    await page.goto(`${url}sudoku/`);
    const upToHard: number[] = [];
    const beyond: number[] = [];
    const hints: number[] = [];
    const time = (label: string, watched: string) => page.evaluate(clickAndWait, [label, watched]);
    for (const [kind, sizes] of Object.entries(SIZES)) {
      for (const size of sizes.toReversed().filter((each) => kind !== "classic" || each !== 9)) {
        const own: number[] = [];
        for (const grade of gradesIn(size).slice(1)) {
          await chooseGrade(page, grade, kind, size);
          const waits = GRADES.indexOf(grade) <= GRADES.indexOf("hard") ? upToHard : beyond;
          for (let count = 0; count < PUZZLES_OF_A_KIND; count++)
            own.push(await time("Generate", ".sudoku-stage"));
          waits.push(...own.slice(-PUZZLES_OF_A_KIND));
        }
        for (let count = 0; count < HINTS_OF_A_KIND && size > 4; count++) {
          hints.push(await time("Hint", ".coach-actions"));
          await page.keyboard.type("hh");
        }
        console.log(`  ${kind} ${size}x${size}: ${spread(own)}`);
      }
    }
    console.log(`  a new puzzle up to hard, ${upToHard.length} times: ${spread(upToHard)}`);
    console.log(`  a harder one, ${beyond.length} times: ${spread(beyond)}`);
    console.log(`  a hint, ${hints.length} times: ${spread(hints)}`);
  });
