// Opening and saving the files that other Omok programs use.

import { useSignal } from "@preact/signals";
import { Download, FolderOpen } from "lucide";
import { fromBase64 } from "../../../engine/base64.ts";
import { Failure } from "../../../engine/error.ts";
import { loadReaders } from "../../../engine/readers.ts";
import type { SheetProps } from "../../../shell/play/game-controller.ts";
import { readTextAndBytes } from "../../../shell/storage/file-text.ts";
import { download } from "../../../shell/storage/files.ts";
import { helpOf } from "../../../shell/storage/help.ts";
import { draft } from "../../../shell/storage/preferences.ts";
import { Button, FileButton } from "../../../shell/ui/buttons.tsx";
import { Choice } from "../../../shell/ui/fields.tsx";
import { FormError, useAttempt } from "../../../shell/ui/form.tsx";
import { warning } from "../../../shell/ui/messages.ts";
import { analysisDeal } from "../deals.ts";
import { modeOf } from "../mode.ts";
import { RULES, SIZES } from "../preferences.ts";
import type { FileFormat, FileGame, Omok, Rule } from "../protocol.ts";
import { writeStudy } from "../study/study.ts";
import { t } from "./words.ts";

type Found = Omok["calls"]["omok.read"]["reply"];
type Source = Omok["calls"]["omok.read"]["params"];
type LeftOut = Omok["calls"]["omok.write"]["reply"]["left_out"];

const text = draft("omok.typed");

const NOTHING: Found = { games: [], more: false };
const EXTENSIONS: Record<FileFormat, string> = { sgf: "sgf", psq: "psq", moves: "txt" };

function decoderFor(charset: string): TextDecoder | undefined {
  try {
    return new TextDecoder(charset);
  } catch {
    return undefined;
  }
}

/** The engine hands back each game that declares a code page, for the browser to decode. */
async function readGames(source: Source): Promise<Found> {
  const readers = await loadReaders<Omok>();
  const decoded = async (game: Found["games"][number]) => {
    if (!("error" in game) || game.error.code !== "omok.needs_decoding") return game;
    const { charset, bytes } = game.error.details;
    const text = decoderFor(String(charset))?.decode(fromBase64(String(bytes)));
    if (text === undefined) return game;
    return (await readers.ask("omok.read", { text, setup: source.setup })).games[0] ?? game;
  };
  const { games, more } = await readers.ask("omok.read", source);
  return { games: await Promise.all(games.map(decoded)), more };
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
  const leftOut = useSignal<LeftOut>([]);
  const size = useSignal<(typeof SIZES)[number]>(15);
  const rule = useSignal<Rule>("freestyle");
  const { attempt, thrown } = useAttempt();

  const open = async ({ setup, moves, players, ending, study, too_large, garbled }: FileGame) => {
    if (!(await controller.mayLeave())) return;
    const annotations = JSON.stringify(study);
    controller.start({
      ...(study
        ? { ...analysisDeal({ setup, moves }), cursor: 0, annotations }
        : { setup, moves, ending, help: [helpOf("given")] }),
      players: garbled ? [] : players,
      origin: { kind: "file" },
    });
    if (too_large) warning.value = () => t("omok.records.tooLarge");
    text.value = "";
    close();
  };
  const offer = (source: File | string) =>
    attempt(async () => {
      found.value = NOTHING;
      const content = source instanceof File ? await readTextAndBytes(source) : { text: source };
      const { games, more } = await readGames({ ...content, setup: `${size.value} ${rule.value}` });
      const [first] = games;
      if (first === undefined) throw Failure.of("omok.no_game");
      if (games.length === 1 && !("error" in first)) await open(first);
      else found.value = { games, more };
    });
  const save = async (format: FileFormat) => {
    const players = modeOf(game).kind === "computer" ? [] : game.record.value.players;
    const { ending } = game.record.value;
    const end = { reason: ending?.reason, winner: ending?.winner ?? undefined };
    const written =
      format === "sgf" && modeOf(game).kind === "analysis"
        ? await writeStudy(controller)
        : engine.call("omok.write", { ...game.position, format, players, ...end });
    leftOut.value = written.left_out;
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
      <p class="quiet">{t("omok.records.assumed")}</p>
      <Choice
        label={t("omok.size")}
        value={size}
        options={SIZES}
        nameOf={(side) => t("omok.level", { size: side })}
      />
      <Choice
        label={t("omok.rule")}
        value={rule}
        options={RULES}
        nameOf={(name) => t(`omok.rule.${name}`)}
      />
      <div class="actions">
        <FileButton icon={FolderOpen} onFile={offer}>
          {t("omok.records.file")}
        </FileButton>
        <Button primary onClick={() => offer(text.value)}>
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
        <div aria-live="polite">
          {leftOut.value.map((what) => (
            <p class="quiet">{t(`omok.records.leftOut.${what}`)}</p>
          ))}
        </div>
      </section>
    </>
  );
}
