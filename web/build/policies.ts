import { createHash } from "node:crypto";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { type DefaultTreeAdapterTypes, parse } from "parse5";
import type { Plugin } from "vite";
import { filesIn } from "./files.ts";

type Element = DefaultTreeAdapterTypes.Element;

/** Proxies commonly refuse more than 4 kB of headers, and a hash takes 54 bytes. */
const MOST_ATTRIBUTE_HASHES = 40;

const elementsIn = (parent: DefaultTreeAdapterTypes.ParentNode): Element[] =>
  parent.childNodes.flatMap((node) => ("tagName" in node ? [node, ...elementsIn(node)] : []));

const attribute = ({ attrs }: Element, name: string) =>
  attrs.find((each) => each.name === name)?.value;

const textOf = ({ childNodes }: Element) =>
  childNodes.map((node) => ("value" in node ? node.value : "")).join("");

const hashesOf = (texts: string[]) =>
  [...new Set(texts)].map(
    (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`,
  );

/** A <script> of another type, such as JSON, is data that the browser never runs. */
const isCode = (element: Element) =>
  element.tagName === "script" &&
  /^(|module|importmap|.*\/javascript)$/i.test(attribute(element, "type") ?? "");

/** A Content-Security-Policy that allows exactly the code within a page, if it holds any. */
export function policyFor(page: string): string | undefined {
  const elements = elementsIn(parse(page, { scriptingEnabled: false }));
  const code = elements.filter(isCode);
  const scripts = hashesOf(code.filter((each) => attribute(each, "src") === undefined).map(textOf));
  const styles = hashesOf(elements.filter(({ tagName }) => tagName === "style").map(textOf));
  const attributes = hashesOf(elements.flatMap((each) => attribute(each, "style") ?? []));
  if (scripts.length + styles.length + attributes.length === 0) return undefined;

  const areTooMany = attributes.length > MOST_ATTRIBUTE_HASHES;
  if (attributes.length > 0 && !areTooMany) styles.push("'unsafe-hashes'", ...attributes);
  return [
    "default-src 'none'",
    [
      "script-src",
      ...(code.length > 0 ? ["'self' 'wasm-unsafe-eval'", ...scripts] : ["'none'"]),
    ].join(" "),
    ["style-src 'self'", ...styles].join(" "),
    ...(areTooMany ? ["style-src-attr 'unsafe-inline'"] : []),
    // A page in one file also carries its workers, engines, fonts and pictures within itself.
    "worker-src 'self' blob:; connect-src 'self' data: blob:; manifest-src 'self'",
    "font-src 'self' data:; img-src 'self' data: blob:; base-uri 'none'; form-action 'none'",
  ].join("; ");
}

/** Writes its policy beside each page or picture that needs one, for the server to send. */
export function policies(): Plugin {
  return {
    name: "quadrille-policies",
    writeBundle: {
      sequential: true,
      async handler({ dir = "." }) {
        for (const name of (await filesIn(dir)).filter((each) => /\.(html|svg)$/.test(each))) {
          const policy = policyFor(await readFile(join(dir, name), "utf8"));
          if (policy) await writeFile(join(dir, `${name}.csp`), `${policy}\n`);
        }
      },
    },
  };
}
