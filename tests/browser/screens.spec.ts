// Every screen at the smallest sizes, in each language, with long times and streaks.

import { LANGUAGE_CODES } from "../../web/shell/i18n/languages.ts";
import { findFaults } from "./screens/faults.ts";
import { resize, SCENES, Stage, speak } from "./screens/stage.ts";
import { test as base, expect, needsChromium } from "./support/test.ts";

const UPRIGHT = { width: 320, height: 568 };
const SIZES = [UPRIGHT, { width: 568, height: 320 }, { width: 1024, height: 640 }];

const test = base.extend<object, { stage: Stage }>({
  stage: [({ browser, serverUrl }, use) => use(new Stage(browser, serverUrl)), { scope: "worker" }],
});

needsChromium("keep a database for another context");

for (const [group, scenes] of Object.entries(SCENES)) {
  for (const scene of scenes) {
    test(`${group}-${scene.name} has nothing cut off or out of reach`, async ({ stage }) => {
      await using page = await stage.show(scene, {
        hasTouch: true,
        viewport: UPRIGHT,
      });
      const faults: string[] = [];
      for (const language of LANGUAGE_CODES) {
        await speak(page, language);
        for (const size of SIZES) {
          await resize(page, size);
          const place = `${language} ${size.width}x${size.height}`;
          faults.push(...(await page.evaluate(findFaults)).map((fault) => `${place}: ${fault}`));
        }
      }
      expect(faults).toEqual([]);
    });
  }
}

test("the walk finds text that is cut off or broken, and a control that is covered", async ({
  page,
}) => {
  await page.setContent(`<div class="screen">
    <p style="width: 3em; overflow: hidden; white-space: nowrap">Intermediate</p>
    <p style="width: 3em; overflow-wrap: anywhere">1:05.432</p>
    <button>Under</button><p style="position: fixed; inset: 0"></p>
    <button style="position: absolute; top: 100vh">Below</button></div>`);
  expect(await page.evaluate(findFaults)).toEqual([
    '"Intermediate" is cut off',
    '"1:05.432" is broken across lines',
    '"Below" is cut off',
    'The control "Under" is covered',
    'The control "Below" is cut off',
  ]);
});
