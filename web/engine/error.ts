import type { ErrorData } from "./protocol.ts";

/** A failure with a stable code, from the engine or from the page. The locales word it. */
export class Failure extends Error {
  readonly data: ErrorData;

  constructor(data: ErrorData) {
    super(data.message);
    this.data = data;
  }

  static of(code: string, details: ErrorData["details"] = {}): Failure {
    return new Failure({ code, message: code, details });
  }

  static from(thrown: unknown): Failure {
    if (thrown instanceof Failure) return thrown;
    return Failure.of("unexpected", { cause: causeOf(thrown) });
  }

  get code(): string {
    return this.data.code;
  }
}

export function causeOf(thrown: unknown): string {
  return thrown instanceof Error ? thrown.message : String(thrown);
}

export type Reply<T> = { ok: T } | { error: ErrorData };

export function unwrap<T>(reply: Reply<T>): T {
  if ("error" in reply) throw new Failure(reply.error);
  return reply.ok;
}
