import { createHash } from "node:crypto";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { policyFor } from "../../web/build/policies.ts";
import { ask, type Files, serve } from "./support.ts";

const hash = (text: string) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
const hashesIn = (sources: string[] = []) => sources.filter((each) => each.startsWith("'sha256-"));

/** As it is served, after the site's build has written down the pages' policies. */
async function policyOf(files: Files, path = "/") {
  const written = Object.entries(files).flatMap(([name, page]) => {
    const policy = policyFor(String(page));
    return policy ? [[`${name}.csp`, `${policy}\n`]] : [];
  });
  const site = await serve({ ...files, ...Object.fromEntries(written) });
  const { headers } = await ask(site, path, { "accept-encoding": "gzip" });
  const directives = String(headers["content-security-policy"]).split("; ");
  return Object.fromEntries(
    directives.map((directive) => directive.split(" ")).map(([name = "", ...rest]) => [name, rest]),
  );
}

test.each(["/", "/worker.js"])(
  "%s runs only the site's own files, and may be framed",
  async (path) => {
    const page = `<script type="module" src="a.js"></script><script type="application/ld+json">{}</script>`;
    expect(await policyOf({ "index.html": page, "worker.js": "'<style></style>'" }, path)).toEqual({
      "default-src": ["'none'"],
      "script-src": ["'self'", "'wasm-unsafe-eval'"],
      "style-src": ["'self'"],
      "worker-src": ["'self'"],
      "connect-src": ["'self'"],
      "manifest-src": ["'self'"],
      "font-src": ["'self'"],
      "img-src": ["'self'", "data:", "blob:"],
      "base-uri": ["'none'"],
      "form-action": ["'none'"],
    });
  },
);

test("a self-contained page is allowed exactly its own blocks, compressed or not", async () => {
  const module = `const 글 = "<style>no</style></scripts>" + '<b style="no">';`;
  const page = `\uFEFF<!doctype html><title><style>no</style></title><!-- <script>no</script> -->
    <SCRIPT type=module data-note="a > b">${module}</SCRIPT ><script>one\r\ntwo</script>
    <p title='<script>no</script>'>1 < 2<noscript><style media="print">p{}</style></noscript>`;
  const policy = await policyOf({ "index.html": page, "index.html.gz": gzipSync(page) });
  expect(hashesIn(policy["script-src"]).sort()).toEqual([hash(module), hash("one\ntwo")].sort());
  expect(policy["style-src"]).toEqual(["'self'", hash("p{}")]);
  expect(policy["script-src"]).toContain("'wasm-unsafe-eval'");
  expect(policy["worker-src"]).toContain("blob:");
  expect(policy["img-src"]).toContain("data:");
  expect(policy["default-src"]).toEqual(["'none'"]);
});

test("a page without scripts may run none, and its style attributes are hashed", async () => {
  const page = `<i style="--a:&quot;1&quot;"></i><i STYLE = '--b:2'></i><i style=--b:2 data-style="no">`;
  const policy = await policyOf({ "index.html": page });
  expect(policy["script-src"]).toEqual(["'none'"]);
  expect(policy["style-src"]).toEqual([
    "'self'",
    "'unsafe-hashes'",
    hash('--a:"1"'),
    hash("--b:2"),
  ]);
});

test("style attributes past what a header can hold are allowed as a kind", async () => {
  const tiles = Array.from({ length: 500 }, (_, tile) => `<i style="--tile:${tile}"></i>`);
  const policy = await policyOf({ "index.html": `<style>i{}</style>${tiles.join("")}` });
  expect(policy["style-src"]).toEqual(["'self'", hash("i{}")]);
  expect(policy["style-src-attr"]).toEqual(["'unsafe-inline'"]);
});

test("an icon keeps its own style", async () => {
  const policy = await policyOf({ "icon.svg": "<svg><style>path{}</style></svg>" }, "/icon.svg");
  expect(policy["style-src"]).toContain(hash("path{}"));
});

test("a page gets no more than the file beside it allows, and that stays one header", async () => {
  const page = "<script>added()</script>";
  const server = await serve({
    "a.html": page,
    "b.html": page,
    "b.html.csp": "img-src *;\r\nX: y\n",
  });
  const sent = async (path: string) => (await ask(server, path)).headers["content-security-policy"];
  expect(await sent("/a.html")).toBe(await sent("/"));
  expect(await sent("/b.html")).toBe("img-src *; X: y");
});

test("the page for a wrong address may use its own style", async () => {
  const { text, headers } = await ask(await serve(), "/missing");
  const style = /<style>(.+)<\/style>/s.exec(text)?.[1] ?? "none";
  expect(headers["content-security-policy"]).toContain(hash(style));
});
