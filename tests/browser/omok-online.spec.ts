import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import type { Browser, Page } from "@playwright/test";
import { preview } from "vite";
import { root, site } from "../support/paths.ts";
import { Visitor } from "../support/rooms.ts";
import { launchServer, startServer } from "../support/server.ts";
import { expectAccessible } from "./support/axe.ts";
import { playPoints, stones } from "./support/omok.ts";
import {
  button,
  chooseFromMenu,
  expect,
  factsIn,
  needsChromium,
  openGame,
  test,
} from "./support/test.ts";

/** Plain HTTP on a home network is no secure context, and has none of these. */
function loseSecureContext() {
  Reflect.deleteProperty(Crypto.prototype, "randomUUID");
  Reflect.deleteProperty(Crypto.prototype, "subtle");
  for (const name of ["clipboard", "locks", "serviceWorker", "storage"]) {
    Reflect.deleteProperty(Navigator.prototype, name);
  }
}

async function visit(browser: Browser, link: string): Promise<Page> {
  const page = await browser.newPage();
  await page.addInitScript(loseSecureContext);
  await page.goto(link);
  return page;
}

async function invite(host: Page, name = ""): Promise<string> {
  await button(host, "Play a friend").click();
  await host.getByLabel("Your name").fill(name);
  const advice = host.getByRole("dialog").filter({ hasText: "--lan" });
  await expect(advice).toHaveCount(new URL(host.url()).hostname === "127.0.0.1" ? 1 : 0);
  await host.getByRole("radio", { name: "10+10" }).check();
  await button(host, "Get the link").click();
  await expect(host.getByRole("img", { name: "QR code" }).locator("path")).toBeVisible();
  await button(host, "Copy").click();
  await expect(button(host, "Copied")).toBeVisible();
  return host.getByLabel("Link to the room").inputValue();
}

async function move(page: Page, point: string): Promise<void> {
  await expect(page).toHaveTitle(/Your turn/);
  await playPoints(page, point);
  await expect(page).not.toHaveTitle(/Your turn/);
}

test("two browsers play to the end, through a lost network, a reload and a restart", async ({
  browser,
}) => {
  const folder = mkdtempSync(join(tmpdir(), "quadrille-"));
  const serveOn = (port: number) =>
    launchServer(["--port", `${port}`, "--site", site, "--db", join(folder, "db")]);
  let server = await serveOn(0);
  const host = await visit(browser, `${server.url}omok/`);
  const link = await invite(host, "<i>Ann</i>");
  const guest = await visit(browser, link);
  await expect(host.getByRole("dialog")).toHaveCount(0);
  await expect(guest.getByRole("listitem").filter({ hasText: "<i>Ann</i>" })).toContainText(
    "online",
  );

  await move(host, "h8");
  await host.evaluate(() => {
    const start = OscillatorNode.prototype.start;
    window.notes = 0;
    OscillatorNode.prototype.start = function (time) {
      window.notes++;
      start.call(this, time);
    };
  });
  await move(guest, "a1");
  await expect.poll(() => host.evaluate(() => window.notes)).toBe(1);
  await host.keyboard.press("h");
  await expect(host.getByRole("status")).toContainText("off until this game ends");
  await expectAccessible(host, ".panel");
  await move(host, "i8");

  await expect(guest).toHaveTitle(/Your turn/);
  await guest.context().setOffline(true);
  await expect(guest.locator(".coach")).toContainText("connection is lost");
  await move(guest, "a2");
  await guest.context().setOffline(false);
  await move(host, "j8");

  await guest.reload();
  await expect(guest).toHaveURL(link);
  await expect(guest).toHaveTitle(/Your turn/);
  await server.stop("SIGKILL");
  await move(guest, "a3");
  server = await serveOn(server.port);
  await move(host, "k8");
  await move(guest, "a4");
  await move(host, "l8");

  for (const page of [host, guest]) {
    await expect(page.getByRole("dialog", { name: "Black wins!" })).toBeVisible();
    expect(await stones(page)).toHaveLength(9);
  }
  await button(guest.getByRole("dialog"), "Review").click();
  // Both browsers are also reviewing the game for practice.
  await expect(guest.getByRole("status")).toContainText("marked", { timeout: 60_000 });
  await chooseFromMenu(guest, "My games");
  await expect(guest.getByRole("button", { name: /^Online.*lost/ })).toBeVisible();

  await Promise.all([host.close(), guest.close(), server.stop()]);
  rmSync(folder, { recursive: true });
});

test("a takeback, a declined draw, a resignation and a rematch, with a spectator", async ({
  page: host,
  browser,
}) => {
  await openGame(host, "omok/");
  const link = await invite(host);
  const guest = await visit(browser, link);
  await move(host, "h8");
  const spectator = await visit(browser, link);
  await expect(spectator.locator(".coach")).toContainText("You are watching");
  await playPoints(spectator, "a1");

  await button(host, "Take back").click();
  await button(guest, "Accept").click();
  await move(host, "i9");
  await expect.poll(() => stones(spectator)).toEqual(["i9 black"]);
  await button(guest, "Offer a draw").click();
  await button(host, "Decline").click();
  await expect(guest.getByRole("status")).toContainText("declined");

  await button(guest, "Resign").click();
  await button(guest.getByRole("dialog"), "Resign").click();
  await expect(host.getByRole("dialog", { name: "Black wins!" })).toContainText("By resignation");
  await button(host, "Rematch").click();
  await button(guest, "Accept").click();
  await move(guest, "c3");
  await expect.poll(() => stones(spectator)).toEqual(["c3 black"]);
  await expect(host.getByRole("listitem").filter({ hasText: "You" })).toContainText("score 1");

  await button(host, "New game").click();
  await button(host, "Leave").click();
  await expect(host).not.toHaveURL(/room/);
  await button(host, "Play a friend").click();
  await host.getByRole("region", { name: "Your open rooms" }).getByRole("button").click();
  await expect(host).toHaveURL(link);
  await move(host, "d4");
  await Promise.all([guest.close(), spectator.close()]);
});

/** Two visitors of `address` open a room, move, reload and finish. */
async function playBriefly(browser: Browser, address: string): Promise<[Page, Page]> {
  const [host, guest] = [await browser.newPage(), await browser.newPage()];
  await openGame(host, `${address}omok/`);
  const link = await invite(host);
  expect(link).toContain(`${address}omok/#room=`);
  await guest.goto(link);
  await move(host, "h8");
  await move(guest, "a1");
  await host.reload();
  await move(host, "i8");
  await expect.poll(() => stones(guest)).toEqual(["h8 black", "i8 black", "a1 white"]);
  await button(guest, "Resign").click();
  await button(guest.getByRole("dialog"), "Resign").click();
  await expect(host.getByRole("dialog", { name: "Black wins!" })).toBeVisible();
  return [host, guest];
}

test.describe("on a home network", () => {
  needsChromium("give a name to this machine");

  test("a room is played, kept and saved outside a secure context", async ({
    playwright,
    launchOptions,
    serverUrl,
  }) => {
    const args = ["--host-resolver-rules=MAP games.test 127.0.0.1", "--no-proxy-server"];
    const browser = await playwright.chromium.launch({ ...launchOptions, args });
    const [host] = await playBriefly(browser, serverUrl.replace("127.0.0.1", "games.test"));
    expect(await host.evaluate(() => isSecureContext)).toBe(false);
    await host.keyboard.press("Escape");
    await chooseFromMenu(host, "Open or save a record");
    const downloading = host.waitForEvent("download");
    await button(host, "SGF").click();
    const record = readFileSync(await (await downloading).path(), "utf8");
    expect(record).toMatch(/B\[..\].*W\[..\].*B\[..\]/s);
    await browser.close();
  });
});

test("a site on a static host plays through a server elsewhere", async ({ browser }, info) => {
  const outDir = info.outputPath("site");
  mkdirSync(outDir, { recursive: true });
  const staticHost = await preview({
    configFile: false,
    appType: "mpa",
    build: { outDir },
    preview: { host: "127.0.0.1", port: 0 },
  });
  const address = staticHost.resolvedUrls?.local[0] ?? "";
  const server = await startServer(site, "--allow-origin", address);
  await promisify(execFile)("npx", ["vite", "build", "--outDir", outDir], {
    cwd: root,
    env: { ...process.env, QUADRILLE_ONLY: "omok", QUADRILLE_SERVER_URL: server.url },
  });

  const pages = await playBriefly(browser, address);
  await Promise.all([...pages.map((page) => page.close()), staticHost.close(), server.stop()]);
});

test("without a server the button says what is needed, and a dead link says so", async ({
  page,
}) => {
  await openGame(page, "omok/#room=nowhere");
  await expect(page.getByRole("alert")).toContainText("no such room");
  await page.route("**/healthz", (route) => route.fulfill({ status: 404, body: "Not found" }));
  await button(page, "Play a friend").click();
  await expect(page.getByRole("dialog")).toContainText("needs the Quadrille server");
});

test("a room's game is timed alike for both, counts for its players only, and is not left unawares", async ({
  page: host,
  browser,
  baseURL,
}) => {
  await openGame(host, "omok/");
  const link = await invite(host);
  const guest = await visit(browser, link);
  await move(host, "h8");
  const spectator = await visit(browser, link);
  await move(guest, "a1");

  await button(host, "New game").click();
  await expect(host.getByRole("dialog")).toContainText("lose on time");
  await button(host, "Play on").click();
  await button(host, "Menu").click();
  await host.goBack();
  await expect(host.getByRole("dialog")).toHaveCount(0);
  for (const leave of [
    () => host.goBack(),
    () => host.getByRole("link", { name: "All games" }).click(),
  ]) {
    await leave();
    await button(host, "Play on").click();
  }
  await expect(host).toHaveURL(link);

  await button(guest, "Offer a draw").click();
  await expect(host.locator(".coach").getByRole("button")).toHaveText(["Decline", "Accept"]);
  await guest.reload();
  await host.waitForTimeout(2000);
  await button(host, "Accept").click();
  const timeOn = (page: Page) => page.getByRole("dialog").locator(".result-time").innerText();
  expect(await timeOn(host)).not.toBe("0:00");
  expect(await timeOn(guest)).toBe(await timeOn(host));
  expect(await timeOn(spectator)).toBe(await timeOn(host));

  for (const [page, Finished] of [
    [host, "1"],
    [guest, "1"],
    [spectator, "0"],
  ] as const) {
    await page.goto(`${baseURL}statistics/`);
    const facts = await factsIn(page.getByRole("region", { name: "All games" }));
    expect(facts).toMatchObject({ Finished, Assisted: "0" });
  }
  await Promise.all([guest.close(), spectator.close()]);
});

test("a tap in a room wakes the audio, for the chime that answers no tap", async ({ page }) => {
  await page.addInitScript(() => {
    window.resumedDuring = [];
    Object.defineProperty(BaseAudioContext.prototype, "state", { value: "suspended" });
    AudioContext.prototype.resume = async () => window.resumedDuring.push(window.event?.type);
  });
  await openGame(page, "omok/");
  await invite(page);
  expect(await page.evaluate(() => window.resumedDuring)).toEqual(["click", "pointerup"]);
});

test("a guest gives a name, moves after a reload offline, and finds the way back from analysis", async ({
  page: host,
  browser,
}) => {
  await openGame(host, "omok/");
  const link = await invite(host, "Ann");
  const guest = await visit(browser, link);
  await guest.getByPlaceholder("Your name?").fill("Bo]");
  await guest.keyboard.press("Enter");
  await move(host, "h8");
  await expect(guest).toHaveTitle(/Your turn/);

  await guest.route("**/api/**", (route) => route.abort());
  await guest.reload();
  await expect(guest.locator(".coach")).toContainText("connection is lost");
  await move(guest, "a1");
  await guest.unroute("**/api/**");
  await move(host, "i8");
  await button(guest, "Resign").click();
  await button(guest.getByRole("dialog"), "Resign").click();

  for (let offers = 0; offers < 3; offers += 1) {
    await button(host, "Rematch").click();
    await button(guest, "Decline").click();
    await expect(host.getByRole("dialog")).toContainText("declined a rematch");
  }
  await button(host, "Rematch").click();
  await expect(host.getByRole("dialog")).toContainText("Three offers");

  await chooseFromMenu(guest, "My games");
  await expect(
    guest.getByRole("button", { name: /lost.*by resignation.*Ann – Bo\]/ }),
  ).toBeVisible();
  await guest.keyboard.press("Escape");
  await chooseFromMenu(guest, "Open or save a record");
  const downloading = guest.waitForEvent("download");
  await button(guest, "SGF").click();
  expect(readFileSync(await (await downloading).path(), "utf8")).toContain(
    "PB[Ann]PW[Bo\\]]RE[B+R",
  );
  await guest.keyboard.press("Escape");

  await chooseFromMenu(guest, "Analysis board");
  await expect(guest).not.toHaveURL(link);
  await guest.reload();
  await button(guest, "To the room").click();
  await expect(guest).toHaveURL(link);
  await guest.close();
});

test("a room that has ended unseen is not listed as open", async ({ page, serverUrl }) => {
  const host = new Visitor({ url: serverUrl });
  const [ended, open] = await Promise.all(
    ["Ended", "Open"].map(async (name) => (await host.send("", { name })).body.room),
  );
  for (const room of [ended, open]) {
    await page.goto(`omok/#room=${room}`);
    await expect(page.getByRole("listitem").last()).toContainText(room === open ? "Open" : "Ended");
  }
  await host.act(`${ended}`, "resign");
  await chooseFromMenu(page, "Play a friend");
  await expect(
    page.getByRole("region", { name: "Your open rooms" }).getByRole("button"),
  ).toHaveText([/^Open/]);
});

test("two strangers find each other, while the first plays the computer", async ({
  page: first,
  browser,
  serverUrl,
}) => {
  const second = await visit(browser, `${serverUrl}omok/`);
  await openGame(first, "omok/");
  const search = async (page: Page) => {
    await button(page, "Play a friend").click();
    await page.getByRole("radio", { name: "Caro", exact: true }).check();
    await button(page, "Find an opponent").click();
  };
  await search(first);
  await button(first, "Play the computer meanwhile").click();
  await playPoints(first, "h8");
  await expect.poll(async () => (await stones(first)).length).toBe(2);
  await expect(first.locator(".coach")).toContainText("Looking for an opponent");

  await search(second);
  await expect(first).toHaveURL(/#room=/);
  await expect(second).toHaveURL(first.url());
  await expect(first.getByRole("listitem").locator("bdi")).toHaveText([/^\w+ \w+$/, /^\w+ \w+$/]);
  expect(await stones(first)).toEqual([]);
  await second.close();
});
