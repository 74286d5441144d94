// `./run bench web [PART]...`: the site on a slow phone, which is Chromium at a quarter of its speed.

import { parseArgs } from "node:util";
import { inChromium } from "../browser.ts";
import { runParts } from "../parts.ts";
import { benchInput } from "./input.ts";
import { benchLighthouse } from "./lighthouse.ts";
import { benchLoading, benchStatistics } from "./loading.ts";

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    released: { type: "string", default: process.env.QUADRILLE_RELEASED_SITE },
    scene: { type: "string", default: "" },
  },
});

await runParts(
  {
    loading: () => inChromium((browser, url) => benchLoading(browser, url, options.released)),
    input: () => inChromium((browser, url) => benchInput(browser, url, options.scene)),
    statistics: () => inChromium(benchStatistics),
    lighthouse: benchLighthouse,
  },
  positionals.length > 0 ? positionals : ["loading", "input"],
);
