import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { pageOrder } from "../../web/build/no-script.ts";
import { quadrille, scratchFolder } from "../support/cli.ts";
import { loadWasm } from "../support/engines.ts";

const PNG = Buffer.from(
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8DwHwAFBQIAX8jx0gAAAABJRU5ErkJggg==",
  "base64",
);
const SVG = '<svg xmlns="http://www.w3.org/2000/svg"><circle r="9"/></svg>';

const exportPage = (...options: string[]) => quadrille(["fifteen", "export", ...options]);
const picturesOf = (html: string) => html.match(/(?<=url\()[^)]*/g) ?? [];

function saved(name: string, content: string | Uint8Array): string {
  const path = join(scratchFolder(), name);
  writeFileSync(path, content);
  return path;
}

describe.each(["en", "ko", "ru"])("the page in %s", (language) => {
  test("has no script, asks for nothing, and is under 150 kB without its ten pictures", () => {
    const html = exportPage("--lang", language).stdout;
    expect(html).toContain(`<html lang="${language}">`);
    expect(new Set(picturesOf(html)).size).toBe(10);
    const bare = html.replace(/url\(data:[^)]*\)/g, "");
    expect(bare).not.toMatch(/<script|\son\w+=|\sstyle=|\ssrc=|href="(?!data:)|url\(|@import/i);
    expect(bare).not.toMatch(/\{(tile|letter|line)\}/);
    expect(Buffer.byteLength(bare)).toBeLessThan(150_000);
  });

  test("is the same from the command line and from WebAssembly", async () => {
    const call = await loadWasm("fifteen");
    const own = [{ name: "cat.png", base64: PNG.toString("base64") }];
    const { html } = call<{ html: string }>("fifteen.page", { ...pageOrder(language), own });
    expect(exportPage("--lang", language, "--picture", saved("cat.png", PNG)).stdout).toBe(html);
  });
});

test("own pictures come first, and the stock fills the ten", () => {
  const stock = picturesOf(exportPage().stdout);
  const page = exportPage("--picture", saved("misnamed.jpg", PNG)).stdout;
  const own = `data:image/png;base64,${PNG.toString("base64")}`;
  expect(picturesOf(page)).toEqual([own, ...stock.slice(0, 9)]);
});

test("another seed gives other scrambles", () => {
  expect(exportPage("--seed", "7").stdout).not.toBe(exportPage().stdout);
});

test.each([
  ["a prolog", `\uFEFF<?xml version="1.0"?>\r\n<!-- a <b> -->\r\n<!DOCTYPE svg>\r\n${SVG}`],
  ["UTF-16", Buffer.from(`\uFEFF${SVG}`, "utf16le")],
])("an SVG saved with %s is a picture", (_, content) => {
  const { stdout, status } = exportPage("--picture", saved("drawing.svg", content));
  expect(status).toBe(0);
  expect(picturesOf(stdout)[0]).toContain(Buffer.from(content).toString("base64"));
});

test.each([
  ["notes.png", "Milk, eggs"],
  ["empty.jpg", ""],
  ["cut-short.png", PNG.subarray(0, 40)],
  ["page.svg", `<!doctype html><html>${SVG}</html>`],
])("%s is refused by name, and the old page is kept", (name, content) => {
  const out = saved("page.html", "old");
  const { status, stderr } = exportPage("--out", out, "--picture", saved(name, content));
  expect(status).toBe(2);
  expect(stderr).toContain(`${name} is not a whole PNG`);
  expect(readFileSync(out, "utf8")).toBe("old");
});

test("a missing picture, an eleventh one and an unknown language are named", () => {
  const out = join(scratchFolder(), "page.html");
  const eleven = Array(11)
    .fill(["--picture", saved("cat.png", PNG)])
    .flat();
  expect(exportPage("--out", out, "--picture", "gone.png").stderr).toMatch(/gone.png: cannot be/);
  expect(exportPage("--out", out, ...eleven).stderr).toContain("10 pictures, not 11");
  expect(exportPage("--out", out, "--lang", "tlh").stderr).toContain("tlh");
  expect(existsSync(out)).toBe(false);
});
