import { formatDate } from "../../../shell/i18n/format.ts";
import { NameField, playerName } from "../../../shell/online/names.tsx";
import { LoopbackNote, NoServerNote } from "../../../shell/online/notes.tsx";
import { hasServer, request } from "../../../shell/online/server.ts";
import type { SheetProps } from "../../../shell/play/game-controller.ts";
import { choicePreference } from "../../../shell/storage/preferences.ts";
import { Button } from "../../../shell/ui/buttons.tsx";
import { wakeAudio } from "../../../shell/ui/feedback.ts";
import { Choice } from "../../../shell/ui/fields.tsx";
import { FormError, useAttempt } from "../../../shell/ui/form.tsx";
import { Scrolling } from "../../../shell/ui/sheet.tsx";
import { useAsync } from "../../../shell/ui/use-async.ts";
import { offeredMode, setupOf } from "../deals.ts";
import type { OmokMode } from "../mode.ts";
import { modeName } from "../mode.ts";
import { chimesOnTurn } from "../preferences.ts";
import type { Omok } from "../protocol.ts";
import { BoardChoices, SeatChoice, useModeChoices } from "../sheets/mode-choices.tsx";
import { INVITE } from "./invite.tsx";
import { openRooms, roomDeal } from "./records.ts";
import { beginSearch, rulesOf, stopSearch } from "./search.tsx";
import { t } from "./words.ts";

/** Minutes for the game, plus seconds for each move. */
const CLOCKS = ["none", "3+2", "5+5", "10+10", "30+30"] as const;
const clock = choicePreference("omok.clock", CLOCKS, "none");

function roomRequest(mode: OmokMode) {
  const [minutes = 0, increment] = clock.value.split("+").map(Number);
  return {
    ...rulesOf(mode),
    color: { first: "black", second: "white", random: "random" }[mode.seat],
    clock: clock.value === "none" ? null : { seconds: 60 * minutes, increment },
    name: playerName.value,
  };
}

export function FriendSheet(props: SheetProps<Omok>) {
  const { controller } = props;
  const isServed = useAsync(hasServer, []);
  const { attempt, thrown, isUnderWay } = useAttempt();
  const choices = useModeChoices(offeredMode(controller));
  const begin = (work: (mode: OmokMode) => unknown) =>
    attempt(async () => {
      // The other player may come before there is another tap.
      if (chimesOnTurn.peek()) wakeAudio();
      if (await controller.mayLeave()) await work(choices.keep());
    });
  const create = async (mode: OmokMode) => {
    const { room } = await request<{ room: string }>("api/rooms", roomRequest(mode));
    stopSearch();
    controller.start(roomDeal(room, { game: 1, setup: setupOf(mode) }));
    controller.dialogs.openSheet(INVITE);
  };
  if (isServed === undefined) return <p class="quiet late">{t("online.connecting")}</p>;
  if (!isServed) return <NoServerNote />;
  return (
    <>
      <Scrolling>
        <LoopbackNote />
        <OpenRooms {...props} />
        <SeatChoice choices={choices} />
        <Choice
          label={t("omok.online.clock")}
          value={clock}
          options={CLOCKS}
          nameOf={(name) => (name === "none" ? t("omok.online.clock.none") : name)}
        />
        <BoardChoices choices={choices} />
        <NameField />
      </Scrolling>
      <FormError thrown={thrown.value} />
      <div class="actions">
        <Button onClick={() => begin((mode) => void beginSearch(controller, mode))}>
          {t("omok.search")}
        </Button>
        <Button primary disabled={isUnderWay.value} onClick={() => begin(create)}>
          {t("omok.online.create")}
        </Button>
      </div>
    </>
  );
}

function OpenRooms({ controller, close }: SheetProps<Omok>) {
  const rooms = useAsync(openRooms, []) ?? [];
  if (rooms.length === 0) return null;
  return (
    <section aria-label={t("omok.online.rooms")}>
      <h3>{t("omok.online.rooms")}</h3>
      <ul class="saved-games">
        {rooms.map(({ id, mode, moves, updated, players = [] }) => (
          <li>
            <button type="button" onClick={() => controller.resume(id).then(close)}>
              <bdi>{players.filter(Boolean).join(" – ") || modeName(mode)}</bdi>
              <small>{`${t("omok.records.moves", { count: moves })} · ${formatDate(updated)}`}</small>
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
