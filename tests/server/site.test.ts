import { execFileSync } from "node:child_process";
import { renameSync, rmSync, symlinkSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { ask, launch, makeSite, serve, writeFiles } from "./support.ts";

const script = "console.log('quadrille');".repeat(20);
const compressed = {
  "app.js": script,
  "app.js.br": brotliCompressSync(script),
  "app.js.gz": gzipSync(script),
};

describe("files", () => {
  test("come with their type and bytes", async () => {
    const types = {
      "a.html": "text/html; charset=utf-8",
      "a.js": "text/javascript; charset=utf-8",
      "a.css": "text/css; charset=utf-8",
      "a.wasm": "application/wasm",
      "a.webmanifest": "application/manifest+json",
      "a.json": "application/json",
      "a.svg": "image/svg+xml",
      "a.png": "image/png",
      "a.txt": "text/plain; charset=utf-8",
      "a.woff2": "font/woff2",
      "사진 1+1.JPG": "image/jpeg",
      LICENSE: "application/octet-stream",
    };
    const bytes = Buffer.from(Array.from({ length: 256 }, (_, byte) => byte));
    const server = await serve(Object.fromEntries(Object.keys(types).map((name) => [name, bytes])));
    for (const [name, type] of Object.entries(types)) {
      const { headers, body } = await ask(server, encodeURI(`/${name}?v=1`));
      expect(headers, name).toMatchObject({
        "content-type": type,
        "x-content-type-options": "nosniff",
        "referrer-policy": "no-referrer",
      });
      expect(body).toEqual(bytes);
    }
  });

  test("answer HEAD as they do GET, and no other method", async () => {
    const server = await serve({ "empty.txt": "" });
    for (const path of ["/", "/empty.txt", "/missing", "/healthz"]) {
      const [get, head] = [await ask(server, path), await ask(server, path, {}, "HEAD")];
      expect(head.status).toBe(get.status);
      expect({ ...head.headers, date: "" }).toEqual({ ...get.headers, date: "" });
      expect(await ask(server, path, {}, "POST")).toMatchObject({
        status: 405,
        headers: { allow: "GET, HEAD" },
      });
    }
  });

  test("a folder's redirect and the 404 page's link hold under a proxy's sub-path", async () => {
    const server = await serve({ "learn/x wing/index.html": "lesson", "assets/a.js": "" });
    const behindProxy = (link = "", path = "") => new URL(link, `https://x.test/games${path}`).href;

    const path = "/learn/x%20wing?lang=ko";
    const { status, headers } = await ask(server, path);
    expect(status).toBe(301);
    expect(behindProxy(headers.location, path)).toBe(
      "https://x.test/games/learn/x%20wing/?lang=ko",
    );
    expect((await ask(server, "/learn/x%20wing/")).text).toBe("lesson");

    for (const missing of ["/nope", "/assets/", "/assets/a.js/", "/a/b/<script>"]) {
      const page = await ask(server, missing);
      expect(page).toMatchObject({ status: 404, headers: { "cache-control": "no-store" } });
      expect(page.text).not.toContain("<script>");
      expect(behindProxy(/href="(.*?)"/.exec(page.text)?.[1], missing)).toBe(
        "https://x.test/games/",
      );
    }
  });

  test("nothing hidden or outside the site is served", async () => {
    const secrets = ["../secret", "../site-2/index.html", ".env", ".git/config", "a/.hidden"];
    const server = await serve(Object.fromEntries(secrets.map((name) => [name, "SECRET"])));
    const links = {
      out: "../secret",
      up: "..",
      twin: "../site-2",
      env: ".env",
      loop: "loop",
      "index.html.br": "../secret",
      "alias.html": "index.html",
    };
    for (const [name, target] of Object.entries(links))
      symlinkSync(target, join(server.site, name));
    execFileSync("mkfifo", [join(server.site, "pipe")]);
    const absolute = join(server.site, "../secret");

    const paths = [
      ...[
        "/../secret",
        "/a/../../secret",
        "/%2e%2E/secret",
        "/..%2fsecret",
        "/a%2f..%2f..%2fsecret",
      ],
      ...["/..%5csecret", "/%252e%252e/secret", `/${absolute}`, `/${encodeURIComponent(absolute)}`],
      ...["/.env", "/%2eenv", "/.git", "/.git/config", "/a/.hidden", "/index.html%00.png", "//a"],
      ...["/out", "/up", "/up/secret", "/twin", "/twin/", "/env", "/loop", "/pipe"],
      `/${"a".repeat(5000)}`,
    ];
    for (const path of paths) expect((await ask(server, path)).status, path).toBe(404);
    for (const path of ["/%", "/%2", "/%zz", "/%-1", "../secret"]) {
      expect((await ask(server, path)).status, path).toBe(400);
    }
    expect((await ask(server, "/", { "accept-encoding": "br" })).text).toBe("home");
    expect((await ask(server, "/alias.html")).text).toBe("home");
  });
});

describe("compression", () => {
  test("follows the weights of Accept-Encoding", async () => {
    const server = await serve(compressed);
    const chosen = {
      "": "app.js",
      "gzip, deflate, br, zstd": "app.js.br",
      "GZip, deflate": "app.js.gz",
      "br;q=0, gzip": "app.js.gz",
      "br ; Q=0.5 , gzip;q=0.8": "app.js.gz",
      "gzip;q=0.001": "app.js.gz",
      "gzip;q=0.5, identity": "app.js",
      "*": "app.js.br",
      "*, br;q=0.000": "app.js.gz",
      "br;q=lots, brotli": "app.js",
    } as const;
    const codings = { "app.js": undefined, "app.js.br": "br", "app.js.gz": "gzip" };
    for (const [accept, name] of Object.entries(chosen)) {
      const { headers, body } = await ask(server, "/app.js", { "accept-encoding": accept });
      expect(headers["content-encoding"], accept).toBe(codings[name]);
      expect(headers.vary).toBe("Accept-Encoding");
      expect(headers["content-type"]).toContain("text/javascript");
      expect(body).toEqual(Buffer.from(compressed[name]));
    }
    expect((await ask(server, "/", { "accept-encoding": "br" })).text).toBe("home");
    expect((await ask(server, "/", { "accept-encoding": "br, *;q=0" })).status).toBe(406);
  });

  test("passes over a copy that is older than its original", async () => {
    const server = await serve(compressed);
    const anHourAgo = new Date(Date.now() - 3_600_000);
    utimesSync(join(server.site, "app.js.br"), anHourAgo, anHourAgo);
    const { headers } = await ask(server, "/app.js", { "accept-encoding": "br, gzip" });
    expect(headers["content-encoding"]).toBe("gzip");
  });
});

describe("caching", () => {
  test("only assets with a hash in their name are immutable", async () => {
    const hashed = ["assets/omok-B1f-2e_x.js", "assets/ko/a.b-C3d4e5f6.json"];
    const plain = [
      ...["index.html", "sw.js", "manifest.webmanifest", "quadrille.html", "licenses.txt"],
      ...["icons/icon-maskable.png", "daily/sudoku-20270101.json", "assets/daily-sudoku.json"],
    ];
    const server = await serve(Object.fromEntries([...hashed, ...plain].map((name) => [name, ""])));
    const caching = async (name: string) =>
      (await ask(server, `/${name}`)).headers["cache-control"];
    for (const name of hashed)
      expect(await caching(name), name).toBe("public, max-age=31536000, immutable");
    for (const name of plain) expect(await caching(name), name).toBe("no-cache");
  });

  test("each coding revalidates by its own ETag", async () => {
    const server = await serve(compressed);
    const { etag } = (await ask(server, "/app.js")).headers;
    for (const tags of [etag, `W/${etag}`, `"other", ${etag}`, "*"]) {
      expect(await ask(server, "/app.js", { "if-none-match": tags })).toMatchObject({
        status: 304,
        text: "",
        headers: { etag, vary: "Accept-Encoding", "cache-control": "no-cache" },
      });
    }
    const otherCoding = { "if-none-match": etag, "accept-encoding": "br" };
    expect((await ask(server, "/app.js", otherCoding)).status).toBe(200);
  });

  test("a rebuilt site is picked up, even with the same sizes and dates", async () => {
    const server = await serve();
    const home = join(server.site, "index.html");
    utimesSync(home, 1, 1);
    const known = { "if-none-match": (await ask(server, "/")).headers.etag };

    writeFiles(server.site, { "index.html": "HOME" });
    await expect
      .poll(async () => {
        utimesSync(home, 1, 1); // Polled, since the file system's clock moves in ticks.
        return (await ask(server, "/", known)).text;
      })
      .toBe("HOME");

    rmSync(server.site, { recursive: true });
    expect((await ask(server, "/")).status).toBe(404);
    writeFiles(server.site, { "index.html": "home" });
    expect((await ask(server, "/", known)).status).toBe(304);
  });

  test("a release can be put in place by turning a link", async () => {
    const [old, fresh] = [makeSite(), makeSite({ "index.html": "fresh" })];
    const current = `${old}-current`;
    symlinkSync(old, current);
    const server = await launch(["--port", "0", "--site", current]);
    expect((await ask(server, "/")).text).toBe("home");
    symlinkSync(fresh, `${current}.new`);
    renameSync(`${current}.new`, current);
    expect((await ask(server, "/")).text).toBe("fresh");
  });
});
