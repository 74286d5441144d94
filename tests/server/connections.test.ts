import { execSync } from "node:child_process";
import { once } from "node:events";
import { describe, expect, onTestFinished, test } from "vitest";
import { ask, dial, logOf, serve } from "./support.ts";

const get = (path: string, headers = "") => `GET ${path} HTTP/1.1\r\nHost: x\r\n${headers}\r\n`;
const statuses = (text: string) =>
  Array.from(text.matchAll(/HTTP\/1\.1 (\d+)/g), ([, status]) => Number(status));

// More than the system's buffers hold, so a client that does not read makes the server wait.
const big = Buffer.alloc(24 << 20, "q");

test("one connection answers many requests in order, however they are cut", async () => {
  const client = await dial(await serve());
  const requests = [
    "HEAD / HTTP/1.1\r\nHost: x\r\n\r\n",
    "POST / HTTP/1.1\r\nHost: x\r\nContent-Length: 4\r\n\r\nGET ",
    "POST / HTTP/1.1\r\nHost: x\r\nTransfer-Encoding: chunked\r\n\r\n2\r\nab\r\n0\r\n\r\n",
    get("/missing"),
    get("http://x/", "Connection: close\r\n"),
  ].join("");
  client.socket.setNoDelay();
  for (const byte of requests) await new Promise((sent) => client.socket.write(byte, sent));
  const answers = await client.all();
  expect(statuses(answers)).toEqual([200, 405, 405, 404, 200]);
  expect(answers.match(/home/g)).toHaveLength(1);
});

describe("limits", () => {
  const post = "POST / HTTP/1.1\r\nHost: x\r\n";
  const chunked = `${post}Transfer-Encoding: chunked\r\n\r\n`;
  test.each([
    ["a long header", get("/", `Cookie: ${"c".repeat(17_000)}\r\n`), 431],
    ["many headers", get("/", "A: b\r\n".repeat(9000)), 431],
    ["a long path", get(`/${"p".repeat(17_000)}`), 431],
    ["a long body, before it is sent", `${post}Content-Length: 16385\r\n\r\n`, 413],
    ["a long body in chunks", chunked + `400\r\n${"b".repeat(1024)}\r\n`.repeat(17), 413],
    ["a chunk's endless first line", `${chunked}1;${"e".repeat(40_000)}`, 400],
    ["an endless trailer", `${chunked}0\r\n${"A: b\r\n".repeat(9000)}`, 431],
    ["two lengths", `${post}Content-Length: 1\r\nContent-Length: 2\r\n\r\nab`, 400],
    ["another protocol", "\x16\x03\x01\x02\x00\x01\r\n\r\n", 400],
  ])("refuses %s, and goes on", async (_, request, status) => {
    const server = await serve();
    const client = await dial(server);
    client.socket.write(request);
    expect(statuses(await client.all())).toEqual([status]);
    expect((await ask(server, "/")).text).toBe("home");
  });

  test("a request that trickles in times out, and an idle connection just closes", async () => {
    const server = await serve({}, "--timeout", "1");
    const [slow, idle] = [await dial(server), await dial(server)];
    slow.socket.write("GET / HTTP/1.1\r\nX: ");
    const trickle = setInterval(() => slow.socket.writable && slow.socket.write("x"), 100);
    onTestFinished(() => clearInterval(trickle));
    expect(statuses(await slow.all())).toEqual([408]);
    expect(await idle.all()).toBe("");
  });

  test("an answer says how long its connection waits for the next request, unless it is the last", async () => {
    const client = await dial(await serve({}, "--timeout", "45"));
    client.socket.write(get("/") + get("/", "Connection: close\r\n"));
    expect((await client.all()).match(/^(Connection|Keep-Alive): .*/gm)).toEqual([
      "Connection: keep-alive",
      "Keep-Alive: timeout=45",
      "Connection: close",
    ]);
  });

  test("a client that stops reading loses its place to the next", async () => {
    const server = await serve({ big }, "--timeout", "1", "--max-connections", "1");
    const stalled = await dial(server);
    stalled.socket.write(get("/big"));
    await expect.poll(async () => (await ask(server, "/")).status, { timeout: 30_000 }).toBe(200);
    expect((await stalled.all()).length).toBeLessThan(big.length);
  });

  test("connections past the limit are told so, with one warning in the log", async () => {
    const server = await serve({}, "--max-connections", "2");
    const [first] = [await dial(server), await dial(server)];
    for (let attempt = 0; attempt < 3; attempt++) {
      const { status, text } = await ask(server, "/");
      expect([status, JSON.parse(text).code]).toEqual([503, "http.busy"]);
    }
    first.socket.destroy();
    await expect.poll(async () => (await ask(server, "/")).status, { timeout: 30_000 }).toBe(200);
    await server.stop();
    expect(logOf(server)).toMatchObject([{ level: "warning", event: "overloaded" }]);
  });

  test.for([
    ["one address may hold 2,000 connections", [], 503],
    ["a named proxy may hold more", ["--trust-proxy", "127.0.0.2"], 200],
    ["so may anyone, with the limits lifted", ["--rate-limit", "0"], 200],
  ] as const)("%s", async ([, args, pastTheLimit], { skip }) => {
    const openFiles = Number(execSync("ulimit -Hn", { encoding: "utf8" }));
    skip(openFiles < 4096, "too few files may be open here");
    const server = await serve({}, "--timeout", "300", ...args);
    const answerTo = async ({ socket, all }: Awaited<ReturnType<typeof dial>>) => {
      socket.write(get("/", "Connection: close\r\n"));
      return statuses(await all())[0];
    };
    const dialAsCrowd = () => dial(server, "127.0.0.2");
    for (let held = 1; held < 2000; held += 1) await dialAsCrowd();
    const lastAllowed = await dialAsCrowd();

    expect(await answerTo(await dialAsCrowd())).toBe(pastTheLimit);
    expect((await ask(server, "/")).status).toBe(200);
    expect(await answerTo(lastAllowed)).toBe(200);
    await expect.poll(async () => answerTo(await dialAsCrowd()), { timeout: 30_000 }).toBe(200);
  });
});

describe("stopping", () => {
  test.each(["SIGINT", "SIGTERM"] as const)("%s lets a download finish", async (signal) => {
    const server = await serve({ big });
    const [idle, download] = [await dial(server), await dial(server)];
    download.socket.write(get("/big"));
    await once(download.socket, "readable");
    expect((await ask(server, "/")).text).toBe("home");

    const stopped = server.stop(signal);
    expect(await idle.all()).toBe("");
    expect((await download.all()).split("\r\n\r\n")[1]?.length).toBe(big.length);
    expect(await stopped).toBe(0);
    expect(server.log()).toBe("");
  });

  test("a stalled client does not hold it up", async () => {
    const server = await serve({ big }, "--timeout", "3600");
    const stalled = await dial(server);
    stalled.socket.write(get("/big"));
    await once(stalled.socket, "readable");
    expect(await server.stop()).toBe(0);
  });
});

test("a client that asks whether to send its body is told to", async () => {
  const { socket, all } = await dial(await serve());
  const head = ["POST /api/rooms HTTP/1.1", "Host: x", `Authorization: Bearer ${"s".repeat(32)}`];
  socket.write(
    [...head, "Expect: 100-Continue", "Content-Length: 2", "Connection: close", "\r\n"].join(
      "\r\n",
    ),
  );
  await once(socket, "readable");
  expect(String(socket.read())).toBe("HTTP/1.1 100 Continue\r\n\r\n");
  socket.write("{}");
  expect(await all()).toMatch(/^HTTP\/1.1 201/);
});
