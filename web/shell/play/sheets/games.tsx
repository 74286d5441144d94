import type { ReadonlySignal } from "@preact/signals";
import { Trash2, Undo2 } from "lucide";
import { useState } from "preact/hooks";
import type { GameRecord } from "../../../engine/protocol.ts";
import type { GameId } from "../../games.ts";
import { formatDate, formatDuration } from "../../i18n/format.ts";
import { t } from "../../i18n/translate.ts";
import type { Scoring } from "../../progress/scoring.ts";
import type { Entry } from "../../storage/entry.ts";
import { GIVEN_UP, isFinished } from "../../storage/entry.ts";
import { listGames } from "../../storage/library.ts";
import { DAYS_KEPT_DELETED, markDeleted, removeLongDeleted } from "../../storage/saving.ts";
import { Button, IconButton } from "../../ui/buttons.tsx";
import { Fresh } from "../../ui/fresh.tsx";
import { warn } from "../../ui/messages.ts";
import { useAsync } from "../../ui/use-async.ts";
import { choiceIn } from "../mode.ts";

const PAGE = 20;

/** What the list needs of the controller, whichever game it is. */
type GamesProps = {
  controller: {
    rules: Scoring;
    game: { record: ReadonlySignal<GameRecord> };
    resume(id: string): Promise<void>;
  };
  close: () => void;
};

async function listedGames(game: GameId): Promise<Entry[]> {
  await removeLongDeleted(await listGames(game)).catch(() => undefined);
  return (await listGames(game)).filter(({ listed }) => listed);
}

export function GamesSheet(props: GamesProps) {
  const entries = useAsync(() => listedGames(props.controller.rules.id), []);
  if (entries === undefined) return null;
  const kept = entries.filter(({ deleted }) => !deleted);
  const deleted = entries.filter(({ deleted }) => deleted);
  return (
    <>
      <GameList
        {...props}
        title={t("games.unfinished")}
        entries={kept.filter((entry) => !isFinished(entry))}
      />
      <GameList {...props} title={t("games.finished")} entries={kept.filter(isFinished)} />
      {deleted.length > 0 && (
        <GameList
          {...props}
          title={t("games.deleted")}
          note={t("games.deleted.note", { days: DAYS_KEPT_DELETED })}
          entries={deleted}
        />
      )}
    </>
  );
}

type ListProps = GamesProps & { title: string; note?: string; entries: Entry[] };

function GameList({ title, note, entries, ...props }: ListProps) {
  const [count, setCount] = useState(PAGE);
  return (
    <section aria-label={title}>
      <h3>{title}</h3>
      {(note || entries.length === 0) && <p class="quiet">{note ?? t("games.none")}</p>}
      <ul class="saved-games">
        {entries.slice(0, count).map((entry) => (
          <GameRow key={entry.id} {...props} entry={entry} />
        ))}
      </ul>
      {entries.length > count && (
        <Button onClick={() => setCount(count + PAGE)}>{t("games.more")}</Button>
      )}
    </section>
  );
}

const OFF_THE_BOARD = ["resignation", "time", "agreement"] as const;

function tagsOf({ origin, status, reason }: Entry): (string | false | undefined)[] {
  const how = choiceIn(reason ?? undefined, OFF_THE_BOARD);
  const isOwnEnd = status !== "playing" && origin.kind !== "watched";
  return [
    origin.day && t("daily.tag"),
    origin.kind === "race" && t("games.race"),
    origin.kind === "watched" && t("games.watched"),
    isOwnEnd && t(reason === GIVEN_UP ? "games.givenUp" : `status.${status}`),
    how && t(`games.by.${how}`),
  ];
}

/** A row that is deleted or restored stays in its place, so that no other comes under the finger. */
function GameRow({ controller, close, entry }: GamesProps & { entry: Entry }) {
  const [isDeleted, setDeleted] = useState(entry.deleted !== undefined);
  const mark = (deleted: boolean) =>
    markDeleted(entry.id, deleted).then(() => setDeleted(deleted), warn);
  const isOpen = entry.id === controller.game.record.value.id;
  const open = () => {
    close();
    if (!isOpen) void controller.resume(entry.id);
  };
  const details = [
    t("games.moves", { count: entry.moves }),
    formatDuration(entry.elapsed),
    formatDate(entry.updated),
  ];
  const tags = [
    ...tagsOf(entry),
    isOpen && t("games.open"),
    entry.assisted && t("result.assisted"),
  ];
  const names = entry.mode.kind !== "computer" && entry.players?.filter(Boolean).join(" – ");
  const description = (
    <>
      <span>
        {controller.rules.modeName(
          entry.origin.kind === "race" ? { ...entry.mode, known: false } : entry.mode,
        )}
        {tags.map((tag) => tag && <em class="tag">{tag}</em>)}
      </span>
      {names && (
        <small>
          <bdi>{names}</bdi>
        </small>
      )}
      <small>{details.join(" · ")}</small>
    </>
  );
  return isDeleted ? (
    <li>
      <del>{description}</del>
      <Restore onClick={() => mark(false)} />
    </li>
  ) : (
    <li>
      <button type="button" aria-current={isOpen} onClick={open}>
        {description}
      </button>
      {!isOpen && <IconButton icon={Trash2} label={t("games.delete")} onClick={() => mark(true)} />}
    </li>
  );
}

function Restore({ onClick }: { onClick: () => void }) {
  return (
    <Fresh>
      <Button icon={Undo2} onClick={onClick}>
        {t("games.restore")}
      </Button>
    </Fresh>
  );
}
