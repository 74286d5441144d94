import { UserPlus } from "lucide";
import type { SheetProps } from "../../../shell/definition.ts";
import { formatDate } from "../../../shell/i18n/format.ts";
import { hasServer, request } from "../../../shell/online/server.ts";
import { choicePreference } from "../../../shell/storage/preferences.ts";
import { Button } from "../../../shell/ui/buttons.tsx";
import { Choice } from "../../../shell/ui/fields.tsx";
import { FormError, useAttempt } from "../../../shell/ui/form.tsx";
import { Scrolling } from "../../../shell/ui/sheet.tsx";
import { useAsync } from "../../../shell/ui/use-async.ts";
import { levelName, preferredSetup } from "../mode.ts";
import { opensWithSwap2, rule, seat, size } from "../preferences.ts";
import type { Omok } from "../protocol.ts";
import { BoardChoices, SeatChoice } from "../sheets/new-game.tsx";
import { t } from "../words.ts";
import { INVITE, LoopbackNote } from "./invite.tsx";
import { NameField } from "./name-field.tsx";
import { openRooms, playerName, roomDeal } from "./records.ts";

/** Minutes for the game, plus seconds for each move. */
const CLOCKS = ["none", "3+2", "5+5", "10+10", "30+30"] as const;
const clock = choicePreference("omok.clock", CLOCKS, "none");

export const FRIEND = { icon: UserPlus, label: () => t("omok.online"), Sheet: FriendSheet };

function roomRequest() {
  const [minutes = 0, increment] = clock.value.split("+").map(Number);
  return {
    rule: rule.value,
    size: size.value,
    color: { first: "black", second: "white", random: "random" }[seat.value],
    opening: opensWithSwap2.value ? "swap2" : "free",
    clock: clock.value === "none" ? null : { seconds: 60 * minutes, increment },
    name: playerName.value,
  };
}

function FriendSheet(props: SheetProps<Omok>) {
  const { controller } = props;
  const isServed = useAsync(hasServer, []);
  const { attempt, thrown, isUnderWay } = useAttempt();
  const create = async () => {
    const { room } = await request<{ room: string }>("api/rooms", roomRequest());
    controller.start(roomDeal(room, { game: 1, setup: preferredSetup() }));
    controller.sheet.value = INVITE;
  };
  if (isServed === undefined) return <p class="quiet late">{t("omok.online.connecting")}</p>;
  if (!isServed) {
    return (
      <p class="omok-note">
        {t("omok.online.noServer")} <code>quadrille serve --lan</code>
      </p>
    );
  }
  return (
    <>
      <Scrolling>
        <LoopbackNote />
        <OpenRooms {...props} />
        <SeatChoice />
        <Choice
          label={t("omok.online.clock")}
          value={clock}
          options={CLOCKS}
          nameOf={(name) => (name === "none" ? t("omok.online.clock.none") : name)}
        />
        <BoardChoices />
        <NameField />
      </Scrolling>
      <FormError thrown={thrown.value} />
      <Button primary disabled={isUnderWay.value} onClick={() => attempt(create)}>
        {t("omok.online.create")}
      </Button>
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
        {rooms.map(({ id, level, moves, updated }) => (
          <li>
            <button type="button" onClick={() => controller.resume(id).then(close)}>
              {levelName(level)}
              <small>{`${t("omok.records.moves", { count: moves })} · ${formatDate(updated)}`}</small>
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
