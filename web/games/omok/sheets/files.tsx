// Opening and saving the files that other Omok programs use.

import { useSignal } from "@preact/signals";
import { Download, FolderOpen } from "lucide";
import { toBase64 } from "../../../engine/base64.ts";
import type { Engine } from "../../../engine/engine.ts";
import { Failure } from "../../../engine/error.ts";
import type { SheetProps } from "../../../shell/play/game-controller.ts";
import { download, readFile } from "../../../shell/storage/files.ts";
import { helpOf } from "../../../shell/storage/help.ts";
import { draft } from "../../../shell/storage/preferences.ts";
import { Button, FileButton } from "../../../shell/ui/buttons.tsx";
import { FormError, useAttempt } from "../../../shell/ui/form.tsx";
import { modeOf } from "../mode.ts";
import type { FileFormat, FileGame, Omok } from "../protocol.ts";
import { t } from "./words.ts";

type Found = Omok["calls"]["omok.read"]["reply"];

const text = draft("omok.typed");

const NOTHING: Found = { games: [], more: false };
const EXTENSIONS: Record<FileFormat, string> = { sgf: "sgf", psq: "psq", moves: "txt" };

/** The engine names the code page that a file declares, and the browser knows how to read it. */
async function readGames(engine: Engine<Omok>, bytes: Uint8Array): Promise<Found> {
  const found = await engine.ask("omok.read", { bytes: toBase64(bytes) });
  const undecoded = found.games.find(
    (game) => "error" in game && game.error.code === "omok.needs_decoding",
  );
  if (undecoded === undefined || !("error" in undecoded)) return found;
  let text: string;
  try {
    text = new TextDecoder(String(undecoded.error.details.charset)).decode(bytes);
  } catch {
    return found;
  }
  return engine.ask("omok.read", { text });
}

const titleOf = ({ players, moves, garbled }: FileGame): string =>
  [
    garbled ? "" : players.filter(Boolean).join(" – "),
    t("omok.records.moves", { count: moves.length }),
  ]
    .filter(Boolean)
    .join(", ");

export function FilesSheet({ controller, close }: SheetProps<Omok>) {
  const { engine, game } = controller;

  const found = useSignal(NOTHING);
  const { attempt, thrown } = useAttempt();

  const open = async ({ setup, moves, players, garbled }: FileGame) => {
    if (!(await controller.mayLeave())) return;
    controller.start({
      setup,
      moves,
      players: garbled ? [] : players,
      origin: { kind: "file" },
      help: [helpOf("given")],
    });
    text.value = "";
    close();
  };
  const offer = (read: () => Promise<Found>) =>
    attempt(async () => {
      found.value = NOTHING;
      const { games, more } = await read();
      const [first] = games;
      if (first === undefined) throw Failure.of("omok.no_game");
      if (games.length === 1 && !("error" in first)) await open(first);
      else found.value = { games, more };
    });
  const save = (format: FileFormat) => {
    const players = modeOf(game).kind === "person" ? game.record.value.players : [];
    const written = engine.call("omok.write", { ...game.position, format, players });
    download(`omok.${EXTENSIONS[format]}`, written.text);
  };

  return (
    <>
      <label class="field">
        <span>{t("omok.records.paste")}</span>
        <textarea
          rows={2}
          placeholder="h8 i9 h9"
          spellcheck={false}
          value={text.value}
          onInput={(event) => {
            text.value = event.currentTarget.value;
          }}
        />
      </label>
      <div class="actions">
        <FileButton
          icon={FolderOpen}
          onFile={(file) => offer(async () => readGames(engine, await readFile(file)))}
        >
          {t("omok.records.file")}
        </FileButton>
        <Button primary onClick={() => offer(() => engine.ask("omok.read", { text: text.value }))}>
          {t("omok.records.open")}
        </Button>
      </div>
      <FormError thrown={thrown.value} />
      {found.value.games.map((game) =>
        "error" in game ? (
          <FormError thrown={new Failure(game.error)} />
        ) : (
          <Button onClick={() => attempt(() => open(game))}>{titleOf(game)}</Button>
        ),
      )}
      {found.value.more && (
        <p class="quiet">{t("omok.records.cut", { count: found.value.games.length })}</p>
      )}
      <section>
        <h3>{t("omok.records.save")}</h3>
        <div class="actions">
          {(["sgf", "psq", "moves"] as const).map((format) => (
            <Button icon={Download} onClick={() => attempt(() => save(format))}>
              {t(`omok.format.${format}`)}
            </Button>
          ))}
        </div>
      </section>
    </>
  );
}
