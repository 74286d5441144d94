import { Trash2 } from "lucide";
import { useState } from "preact/hooks";
import type { GameTypes, SheetProps } from "../../definition.ts";
import { formatDate, formatDuration } from "../../i18n/format.ts";
import { t } from "../../i18n/translate.ts";
import { dayOfGame } from "../../progress/daily/challenges.ts";
import { type Entry, isFinished } from "../../storage/entry.ts";
import { deleteGame, listGames } from "../../storage/library.ts";
import { Button, IconButton } from "../../ui/buttons.tsx";
import { warn } from "../../ui/messages.ts";
import { useAsync } from "../../ui/use-async.ts";

const PAGE = 20;

export function GamesSheet<G extends GameTypes>(props: SheetProps<G>) {
  const entries = useAsync(() => listGames(props.controller.definition.id), []);
  if (entries === undefined) return null;
  const unfinished = entries.filter((entry) => !isFinished(entry));
  const finished = entries.filter(isFinished);
  return (
    <>
      <GameList {...props} title={t("games.unfinished")} entries={unfinished} />
      <GameList {...props} title={t("games.finished")} entries={finished} />
    </>
  );
}

type ListProps<G extends GameTypes> = SheetProps<G> & { title: string; entries: Entry[] };

function GameList<G extends GameTypes>({ title, entries, ...props }: ListProps<G>) {
  const [count, setCount] = useState(PAGE);
  return (
    <section aria-label={title}>
      <h3>{title}</h3>
      {entries.length === 0 && <p class="quiet">{t("games.none")}</p>}
      <ul class="saved-games">
        {entries.slice(0, count).map((entry) => (
          <SavedGame key={entry.id} {...props} entry={entry} />
        ))}
      </ul>
      {entries.length > count && (
        <Button onClick={() => setCount(count + PAGE)}>{t("games.more")}</Button>
      )}
    </section>
  );
}

function SavedGame<G extends GameTypes>(props: SheetProps<G> & { entry: Entry }) {
  const { controller, close, entry } = props;
  const [fate, setFate] = useState<"kept" | "asked" | "deleted">("kept");
  if (fate === "deleted") return null;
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
  return (
    <li>
      <button type="button" aria-current={isOpen} onClick={open}>
        <span>
          {controller.definition.levelName(entry.level)}
          {dayOfGame(entry.id) && <em class="tag">{t("daily.tag")}</em>}
          {isOpen && <em class="tag">{t("games.open")}</em>}
          {entry.status !== "playing" && <em class="tag">{t(`status.${entry.status}`)}</em>}
          {entry.assisted && <em class="tag">{t("result.assisted")}</em>}
        </span>
        <small>{details.join(" · ")}</small>
      </button>
      {!isOpen && fate === "kept" && (
        <IconButton icon={Trash2} label={t("games.delete")} onClick={() => setFate("asked")} />
      )}
      {fate === "asked" && (
        <Button
          class="danger"
          onClick={() => deleteGame(entry.id).then(() => setFate("deleted"), warn)}
        >
          {t("games.deleteForGood")}
        </Button>
      )}
    </li>
  );
}
