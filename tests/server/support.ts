import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { type IncomingMessage, request } from "node:http";
import { connect } from "node:net";
import { dirname, join } from "node:path";
import { buffer } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { scratchFolder } from "../support/cli.ts";
import { launchServer, type Server, startServer } from "../support/server.ts";

export type Files = Record<string, string | Uint8Array>;

export function writeFiles(folder: string, files: Files): void {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
}

/** A site with a home page and `files`, in a folder of its own: "../x" lies beside it. */
export function makeSite(files: Files = {}): string {
  const site = join(scratchFolder(), "site");
  writeFiles(site, { "index.html": "home", ...files });
  return site;
}

function forThisTest(server: Server): Server {
  onTestFinished(async () => void (await server.stop("SIGKILL")));
  return server;
}

export const launch = async (...args: Parameters<typeof launchServer>) =>
  forThisTest(await launchServer(...args));

export async function serve(files: Files = {}, ...args: string[]) {
  const site = makeSite(files);
  return { ...forThisTest(await startServer(site, ...args)), site };
}

/** Unlike `fetch`, this neither tidies the path nor decodes the body. */
export async function ask(server: Server, path: string, headers = {}, method = "GET") {
  const sent = request({
    host: "127.0.0.1",
    port: server.port,
    path,
    method,
    headers,
    agent: false,
  });
  const [response] = (await once(sent.end(), "response")) as [IncomingMessage];
  const body = await buffer(response);
  return { status: response.statusCode, headers: response.headers, body, text: body.toString() };
}

/** A bare connection. `all()` reads until the server closes it. */
export async function dial(server: Server, localAddress = "127.0.0.1") {
  const socket = connect({ port: server.port, host: "127.0.0.1", localAddress });
  onTestFinished(() => void socket.destroy());
  await once(socket, "connect");
  return { socket, all: async () => (await buffer(socket)).toString("latin1") };
}

export const logOf = (server: Server): Record<string, unknown>[] =>
  server
    .log()
    .split("\n")
    .slice(0, -1)
    .map((line) => JSON.parse(line));
