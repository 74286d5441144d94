// `./run bench web [PART]...`: the site on a slow phone, which is Chromium at a quarter of its speed.

import { inChromium } from "../browser.ts";
import { runParts } from "../parts.ts";
import { benchInput } from "./input.ts";
import { benchLighthouse } from "./lighthouse.ts";
import { benchLoading, benchStatistics } from "./loading.ts";

await runParts(
  {
    loading: () => inChromium(benchLoading),
    input: () => inChromium(benchInput),
    statistics: () => inChromium(benchStatistics),
    lighthouse: benchLighthouse,
  },
  process.argv.slice(2),
);
