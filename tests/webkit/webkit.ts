// WebKitGTK on a display of its own, driven over W3C WebDriver, since Playwright cannot drive it.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { Builder, type WebDriver } from "selenium-webdriver";
import { vi } from "vitest";

const DRIVER = "WebKitWebDriver";
const folders = (process.env.PATH ?? "").split(delimiter);

export const missingPrograms = [DRIVER, "Xvfb"].filter(
  (name) => !folders.some((folder) => existsSync(join(folder, name))),
);

function launch(command: string, args: string[], env: NodeJS.ProcessEnv) {
  const child = spawn(command, args, { env, stdio: ["ignore", "pipe", "pipe"] });
  const abandon = () => child.kill();
  process.once("exit", abandon);
  let log = "";
  child.stderr.setEncoding("utf8").on("data", (text: string) => {
    log += text;
  });
  // Not "close": the driver's browser can hold its pipes open.
  const exited = once(child, "exit").finally(() => process.off("exit", abandon));
  const failure = async (): Promise<never> => {
    const [status, signal] = await exited;
    throw new Error(`${command} exited with ${status ?? signal}: ${log}`);
  };
  return {
    output: child.stdout.resume(),
    unlessItExits: <T>(starting: Promise<T>): Promise<T> => Promise.race([starting, failure()]),
    async [Symbol.asyncDispose]() {
      child.kill();
      await exited;
    },
  };
}

/** The driver cannot choose a port and say which. */
async function freePort(): Promise<number> {
  await using probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  return (probe.address() as AddressInfo).port;
}

export type WebKit = Awaited<ReturnType<typeof startWebKit>>;

export async function startWebKit() {
  if (missingPrograms.length > 0) {
    throw new Error(`Not on the PATH: ${missingPrograms.join(", ")}. See docs/contributing.md.`);
  }
  await using starting = new AsyncDisposableStack();
  const home = await mkdtemp(join(tmpdir(), "quadrille-webkit-"));
  starting.defer(() => rm(home, { recursive: true, maxRetries: 5 }));
  // The developer's own desktop, language and proxy stay out. With no address for a session bus,
  // GTK would start one that outlives the tests.
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    LANG: "C.UTF-8",
    DBUS_SESSION_BUS_ADDRESS: "disabled:",
    WEBKIT_DISABLE_COMPOSITING_MODE: "1", // Without a GPU, compositing is slow.
  };

  const screen = ["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "1280x960x24"];
  const xvfb = starting.use(launch("Xvfb", screen, env));
  const [display] = await xvfb.unlessItExits(once(xvfb.output, "data"));

  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const driver = starting.use(
    launch(DRIVER, ["--host=127.0.0.1", `--port=${port}`], {
      ...env,
      DISPLAY: `:${Number(display)}`,
    }),
  );
  await driver.unlessItExits(vi.waitFor(() => fetch(`${url}/status`), 60_000));

  const running = starting.move();
  return {
    /** A browser with empty storage. The driver allows one at a time. */
    openBrowser: async (): Promise<WebDriver> =>
      new Builder()
        .disableEnvironmentOverrides()
        .usingServer(url)
        .withCapabilities({ browserName: "MiniBrowser" })
        .build(),
    stop: () => running.disposeAsync(),
  };
}
