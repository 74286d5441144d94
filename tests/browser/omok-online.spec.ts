import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Browser, Page } from "@playwright/test";
import { site } from "../support/paths.ts";
import { launchServer } from "../support/server.ts";
import { expectAccessible } from "./support/axe.ts";
import { playPoints, stones } from "./support/omok.ts";
import { button, chooseFromMenu, expect, openGame, test } from "./support/test.ts";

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
  await expect(host.getByRole("dialog")).toContainText("./run --lan");
  await host.getByLabel("Your name").fill(name);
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
  await move(guest, "a1");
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
  await button(guest.getByRole("dialog"), "Replay").click();
  await expect(guest.getByRole("status")).toContainText("marked");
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
  await expect(host).not.toHaveURL(/room/);
  await button(host, "Play a friend").click();
  await host.getByRole("region", { name: "Your open rooms" }).getByRole("button").click();
  await expect(host).toHaveURL(link);
  await move(host, "d4");
  await Promise.all([guest.close(), spectator.close()]);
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
