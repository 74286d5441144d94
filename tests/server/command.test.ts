import { copyFileSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { networkInterfaces } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../support/cli.ts";
import { program } from "../support/paths.ts";
import { ask, launch, logOf, makeSite, serve, writeFiles } from "./support.ts";

test("it listens on loopback, at the address that it prints", async () => {
  const server = await serve();
  expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:[1-9]\d+\/$/);
  expect(await (await fetch(`${server.url}healthz`)).json()).toEqual({ status: "ok" });
});

test("--open hands the printed address to the browser, which is not given the server's port", async () => {
  const folder = scratchFolder();
  const note = join(folder, "opened");
  const script = `#!/bin/sh\necho "$1" $(ls -l /proc/$$/fd | grep -v " [012] ->" | grep -c socket) > '${note}'\n`;
  writeFileSync(join(folder, "xdg-open"), script, { mode: 0o755 });
  const { url } = await launch(["--port", "0", "--site", makeSite(), "--open"], {
    env: { PATH: `${folder}:/usr/bin:/bin` },
  });
  await expect.poll(() => readFileSync(note, "utf8")).toBe(`${url} 0\n`);
});

test("without a browser, --open says so and serves on", async () => {
  const server = await launch(["--port", "0", "--site", makeSite(), "--open"], {
    env: { PATH: scratchFolder() },
  });
  await expect.poll(server.log).toContain("no browser could be started");
  expect((await ask(server, "/healthz")).status).toBe(200);
});

test("--url is printed in place of the address, if it is one", async () => {
  const args = ["--port", "0", "--site", makeSite(), "--url"];
  expect((await launch([...args, "http://localhost:1/games/"])).url).toBe(
    "http://localhost:1/games/",
  );
  await expect(launch([...args, "localhost"])).rejects.toThrow(
    "exited with 2: quadrille: --url must begin",
  );
});

test("it finds the site beside its executable, also when run through a link", async () => {
  const prefix = scratchFolder();
  writeFiles(prefix, { "share/quadrille/site/index.html": "installed" });
  mkdirSync(join(prefix, "bin"));
  copyFileSync(program("quadrille"), join(prefix, "bin/quadrille"));
  const executable = join(scratchFolder(), "quadrille");
  symlinkSync(join(prefix, "bin/quadrille"), executable);
  expect((await ask(await launch(["--port", "0"], { executable }), "/")).text).toBe("installed");
});

test("the default port gives way to the next free one", async () => {
  const args = ["--site", makeSite()];
  const [first, second] = [await launch(args), await launch(args)];
  for (const server of [first, second]) {
    expect(server.port).toBeGreaterThanOrEqual(8080);
    expect(server.port).toBeLessThan(8180);
  }
  expect(second.port).not.toBe(first.port);
});

test("a port that was asked for is an error while taken, and free again at once", async () => {
  const first = await serve();
  await ask(first, "/");
  const args = ["--port", `${first.port}`, "--site", first.site];
  await expect(launch(args)).rejects.toThrow(
    `exited with 1: quadrille: cannot listen on 127.0.0.1, port ${first.port}: Address already in use`,
  );
  await first.stop();
  expect((await launch(args)).port).toBe(first.port);
});

test("a missing or unbuilt site is an error that names the folder", async () => {
  const empty = scratchFolder();
  for (const site of [empty, join(empty, "missing")]) {
    await expect(launch(["--port", "0", "--site", site])).rejects.toThrow(`no site in ${site}`);
  }
});

test("--lan prints an address of this machine on its network", async () => {
  const server = await serve({}, "--lan");
  const addresses = Object.values(networkInterfaces())
    .flatMap((each) => each ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => address);
  expect(addresses.length > 0 ? addresses : ["127.0.0.1"]).toContain(new URL(server.url).hostname);
  expect((await ask(server, "/")).text).toBe("home");
  await expect(serve({}, "--lan", "--host", "127.0.0.1")).rejects.toThrow("exited with 2");
});

test("settings come from the environment, and a flag wins", async () => {
  const env = { QUADRILLE_PORT: "0", QUADRILLE_SITE: makeSite(), QUADRILLE_LAN: "false" };
  const server = await launch([], { env });
  expect(server.url).toContain("127.0.0.1");
  expect((await ask(server, "/")).text).toBe("home");
  const other = await launch(["--site", makeSite({ "index.html": "other" })], { env });
  expect((await ask(other, "/")).text).toBe("other");
});

test.each([
  ["QUADRILLE_PORT", "65536"],
  ["QUADRILLE_TIMEOUT", "soon"],
  ["QUADRILLE_LOG_LEVEL", "loud"],
  ["QUADRILLE_LAN", "perhaps"],
])("%s=%s is refused, not ignored", async (name, value) => {
  const env = { QUADRILLE_PORT: "0", QUADRILLE_SITE: makeSite(), [name]: value };
  await expect(launch([], { env })).rejects.toThrow(new RegExp(`exited with 2: .*${value}`));
});

test("the log is JSON lines, and holds no query or header", async () => {
  const server = await serve({}, "--log-level", "info");
  await ask(server, '/"\xff?key=SECRET', { authorization: "Bearer SECRET" });
  await server.stop();
  expect(logOf(server)).toMatchObject([
    { level: "info", event: "listening", port: server.port },
    { event: "request", method: "GET", path: '/"\uFFFD', status: 404, peer: "127.0.0.1" },
    { event: "stopping", time: expect.stringMatching(/^\d{4}-.*Z$/) },
  ]);
  expect(server.log()).not.toContain("SECRET");
});
