import { join } from "node:path";
import { afterAll, beforeAll, expect } from "vitest";
import { scratchFolder } from "../support/cli.ts";
import { isUnderWine } from "../support/paths.ts";
import { type Postgres, startPostgres } from "../support/postgres.ts";
import { serve } from "./support.ts";

/** A PostgreSQL for the tests of one file, and each store with the way to a new database in it. */
export function useStores() {
  let postgres: Postgres;
  beforeAll(async () => {
    if (!isUnderWine) postgres = await startPostgres();
  });
  afterAll(() => postgres?.remove());
  const stores: [string, () => Promise<string>][] = [
    ["SQLite", async () => join(scratchFolder(), "new folder/rooms.sqlite")],
    ["PostgreSQL", () => postgres.create()],
  ];
  return { stores: isUnderWine ? stores.slice(0, 1) : stores, postgres: () => postgres };
}

export const serveOn = (database: string, ...args: string[]) =>
  serve({}, "--db", database, "--rate-limit", "0", ...args);

export const refused = (status: number, code: string) => ({
  status,
  body: { code, message: expect.any(String) },
});
