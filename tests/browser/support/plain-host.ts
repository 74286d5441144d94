import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { site } from "../../support/paths.ts";

const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

/** The least that a static host does: files under a sub-path, and no content type for wasm. */
export async function plainHost(folder = site) {
  const server = createServer(async ({ url = "" }, response) => {
    const path = url.replace(/^\/school\/games\/|\?.*/g, "").replace(/(^|\/)$/, "$1index.html");
    const file = await readFile(join(host.folder, path)).catch(() => undefined);
    if (path === host.missing) host.misses += 1;
    if (file === undefined || path === host.missing || path.startsWith("/"))
      return response.writeHead(404).end();
    response.writeHead(200, { "content-type": TYPES[extname(path)] ?? "application/octet-stream" });
    response.end(file);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => server.close().closeAllConnections();
  const host = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/school/games/`,
    /** Set it to put another version of the site up. */
    folder,
    /** A file that it fails to give, and how often that was asked for. */
    missing: undefined as string | undefined,
    misses: 0,
    stop,
    [Symbol.dispose]: stop,
  };
  return host;
}
