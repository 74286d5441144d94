import { existsSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import type { LaunchOptions } from "@playwright/test";
import { root } from "../../support/paths.ts";

type Browser = { browserName: "chromium" | "firefox"; launchOptions: LaunchOptions };

/** Chromium from QUADRILLE_CHROMIUM or the PATH, if there is one. */
export function chromiumBrowser(...preferred: string[]): Browser | undefined {
  const names = [...preferred, "chromium", "chromium-browser", "google-chrome"];
  const folders = (process.env.PATH ?? "").split(delimiter);
  const executablePath =
    process.env.QUADRILLE_CHROMIUM ??
    names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  return executablePath
    ? { browserName: "chromium", launchOptions: { executablePath } }
    : undefined;
}

/** The Firefox that `./run test` installs, or the conda environment in QUADRILLE_FIREFOX. */
export function firefoxBrowser(): Browser {
  const folder = resolve(root, process.env.QUADRILLE_FIREFOX ?? ".pixi/envs/browser");
  const executablePath = join(folder, "bin/firefox");
  // Without these two, Firefox asks its maker's server for settings at every start.
  const firefoxUserPrefs = { "services.settings.server": "data:,#remote-settings-dummy/v1" };
  const env = {
    ...process.env,
    LD_LIBRARY_PATH: join(folder, "lib"),
    MOZ_REMOTE_SETTINGS_DEVTOOLS: "1",
  };
  const launchOptions = { channel: "moz-firefox", executablePath, env, firefoxUserPrefs };
  return { browserName: "firefox", launchOptions };
}

export function defaultBrowser(): Browser {
  // The same engine without the browser around it takes less than half the processor time.
  const browser = chromiumBrowser("chromium-headless-shell") ?? firefoxBrowser();
  if (!existsSync(browser.launchOptions.executablePath ?? "")) {
    throw new Error(
      "No browser was found. Put Chromium on the PATH, name it in QUADRILLE_CHROMIUM, " +
        "or let ./run test install Firefox.",
    );
  }
  return browser;
}
