import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../support/cli.ts";
import { seatTwo } from "../support/rooms.ts";
import { serveOn, useStores } from "./stores.ts";

const { postgres } = useStores();

async function expectPlay(database: string): Promise<void> {
  const name = "보람 Ёж 😀";
  const { room, black, state } = await seatTwo(await serveOn(database), { name });
  const move = { id: name, move: "h8", ply: 0 };
  for (const _ of "12") expect((await black.act(room, "move", move)).body).toEqual({ seq: 3 });
  expect(await state()).toMatchObject({ names: [name, ""], moves: ["h8"] });
}

test("a second process on one SQLite file is refused with the reason, until the first is gone", async () => {
  const [file, link] = ["rooms.sqlite", "link.sqlite"].map((name) => join(scratchFolder(), name));
  const first = await serveOn(file);
  await seatTwo(first);
  symlinkSync(file, link);
  await expect(serveOn(link)).rejects.toThrow(/exited with 1.*another Quadrille.*PostgreSQL/s);
  await first.stop("SIGKILL");
  await expectPlay(link);
});

test("a password may hold a question mark", async () => {
  await postgres().execute("CREATE ROLE teacher LOGIN PASSWORD 'why?not'");
  await postgres().execute("CREATE DATABASE school OWNER teacher");
  await expectPlay(postgres().urlOf("school", "teacher:why?not"));
});

test.each(["LATIN1", "EUC_KR", "SQL_ASCII"])(
  "a database in %s holds any name",
  async (encoding) => {
    await postgres().execute(
      `CREATE DATABASE "${encoding}" ENCODING '${encoding}' TEMPLATE template0`,
    );
    await expectPlay(postgres().urlOf(encoding));
  },
);
