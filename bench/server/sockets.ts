// Players on bare sockets. The load shares the machine with the server, so it has to be cheap.

import { once } from "node:events";
import { connect, type Socket } from "node:net";
import type { Server } from "../../tests/support/server.ts";

const buffer = Buffer.alloc(65_536);

export async function dial({ port }: Server, hear: (text: string) => void): Promise<Socket> {
  const callback = (length: number) => {
    hear(buffer.toString("latin1", 0, length));
    return true;
  };
  const socket = connect({ port, host: "127.0.0.1", noDelay: true, onread: { buffer, callback } });
  await once(socket, "connect");
  return socket.on("error", () => undefined);
}

const head = (method: string, path: string, secret: string): string =>
  `${method} /api/${path} HTTP/1.1\r\nHost: bench\r\nAuthorization: Bearer ${secret}\r\n`;

export const getRequest = (path: string, secret: string): string =>
  `${head("GET", path, secret)}\r\n`;

export function postRequest(path: string, secret: string, fields: object): string {
  const body = JSON.stringify(fields);
  return `${head("POST", path, secret)}Content-Length: ${body.length}\r\n\r\n${body}`;
}

export async function inParallel<T>(
  count: number,
  work: (index: number) => Promise<T>,
  width = 50,
): Promise<T[]> {
  const results: T[] = [];
  let next = 0;
  const worker = async () => {
    for (let index = next++; index < count; index = next++) results[index] = await work(index);
  };
  await Promise.all(Array.from({ length: width }, worker));
  return results;
}
