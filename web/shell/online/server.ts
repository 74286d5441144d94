// The way to the server: where it is, who we are to it, and how a request may fail.

import { Failure } from "../../engine/error.ts";
import type { ErrorData } from "../../engine/protocol.ts";
import { siteUrl } from "../addresses.ts";
import { randomId } from "../storage/entry.ts";
import { deviceStorage } from "../storage/json-storage.ts";

const configured: string | undefined = import.meta.env.QUADRILLE_SERVER_URL;

export const serverUrl = (path: string): URL =>
  configured ? new URL(path, configured.replace(/\/*$/, "/")) : siteUrl(path);

let secret: string | undefined;

/** A player is a secret that this device makes. With storage blocked it lasts as long as the page. */
export function authorization(): Record<string, string> {
  const stored = deviceStorage.get("secret");
  const isSound = typeof stored === "string" && /^[\w-]{32,128}$/.test(stored);
  secret = isSound ? stored : (secret ?? randomId() + randomId());
  if (stored !== secret) deviceStorage.set("secret", secret);
  return { Authorization: `Bearer ${secret}` };
}

const UNREACHABLE = "room.unreachable";
const PATIENCE = 15_000;

/** Whether the same request may yet succeed, as against having been refused. */
export const isRetryable = (thrown: unknown): boolean =>
  !(thrown instanceof Failure) || thrown.code === UNREACHABLE;

/** Throws the server's own refusal, or "room.unreachable" for anything that is worth another try. */
export async function expectOk(sending: Promise<Response>): Promise<Response> {
  const response = await sending.catch(() => undefined);
  if (response?.ok) return response;
  const body: Partial<ErrorData> | undefined = await response?.json().catch(() => undefined);
  const isPassing = (response?.status ?? 500) >= 500 || /^http\.too_/.test(body?.code ?? "");
  if (isPassing || body?.code === undefined) throw Failure.of(UNREACHABLE);
  throw new Failure({ message: "", details: {}, ...body, code: body.code });
}

/** A GET, or with `body` a POST. */
export async function request<T>(path: string, body?: object): Promise<T> {
  const post = {
    method: "POST",
    headers: { ...authorization(), "Content-Type": "application/json" },
    body: JSON.stringify(body),
  };
  const options = { ...(body && post), signal: AbortSignal.timeout(PATIENCE) };
  return (await expectOk(fetch(serverUrl(path), options))).json();
}

/** A static host answers /healthz with a page of its own, or not at all. */
export async function hasServer(): Promise<boolean> {
  if (location.protocol === "file:") return false; // No friend could open a link to a file.
  const response = await fetch(serverUrl("healthz"), {
    signal: AbortSignal.timeout(PATIENCE),
  }).catch(() => undefined);
  const body = await response?.json().catch(() => undefined);
  return body?.status === "ok" || ["store.unavailable", "http.no_answer"].includes(body?.code);
}

/** Waits a little longer after each failure, but no longer than until the device is back. */
export function pauseAfter(failures: number): Promise<void> {
  const pause = Math.min(250 * 2 ** failures, 5000) * (0.5 + Math.random() / 2);
  return new Promise((resume) => {
    const over = new AbortController();
    const wake = () => {
      over.abort();
      resume();
    };
    setTimeout(wake, pause);
    addEventListener("online", wake, { signal: over.signal });
    document.addEventListener("visibilitychange", wake, { signal: over.signal });
  });
}

/** Sends until there is an answer, or a refusal. */
export async function insist<T>(send: () => Promise<T>, stop?: AbortSignal): Promise<T> {
  for (let failures = 0; ; failures += 1) {
    try {
      return await send();
    } catch (thrown) {
      if (!isRetryable(thrown)) throw thrown;
    }
    await pauseAfter(failures);
    stop?.throwIfAborted();
  }
}
