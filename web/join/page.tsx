import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Failure } from "../engine/error.ts";
import { addressOf } from "../shell/addresses.ts";
import type { GameId } from "../shell/games.ts";
import { NoServerNote } from "../shell/online/notes.tsx";
import { t } from "../shell/online/race/words.ts";
import { hasServer, request } from "../shell/online/server.ts";
import { SettingsButton } from "../shell/pages/settings-button.tsx";
import { raceFragment } from "../shell/play/racing.ts";
import { Form } from "../shell/ui/form.tsx";
import { HomeLink } from "../shell/ui/home-link.tsx";
import { Notices } from "../shell/ui/notices.tsx";
import { useAsync } from "../shell/ui/use-async.ts";
import "../shell/ui/styles/cards.css";
import "./page.css";

/** What a Russian keyboard has for the letters of a code that look like its own. */
const CYRILLIC = "АСЕНКМРТХУ";
const LATIN = "ACEHKMPTXY";

function codeIn(typed: string): string {
  const letters = [...typed.normalize("NFKC").toUpperCase().replace(/[\s-]/g, "")];
  const code = letters.map((letter) => LATIN[CYRILLIC.indexOf(letter)] ?? letter).join("");
  // Caught here, a code of the wrong length does not count against the address that a whole class shares.
  if (!/^[A-Z\d]{6}$/.test(code)) throw Failure.of("race.bad_code");
  return code;
}

async function join(typed: string): Promise<void> {
  if (typed.trim().startsWith(addressOf("home"))) return location.assign(typed.trim());
  const found = await request<{ race: string; game: GameId }>(`api/codes/${codeIn(typed)}`);
  location.assign(addressOf(found.game, raceFragment({ id: found.race, as: "player" })));
}

export function JoinPage() {
  const typed = useSignal("");
  const field = useRef<HTMLInputElement>(null);
  const isServed = useAsync(hasServer, []);
  useLayoutEffect(() => field.current?.focus(), []);
  return (
    <div class="cards">
      <header class="top">
        <HomeLink />
        <h1 class="title">{t("menu.join")}</h1>
        <SettingsButton />
      </header>
      <main class="card join">
        <Form onSubmit={() => join(typed.value)} action={t("race.join")}>
          <label class="field">
            <span>{t("race.code.ask")}</span>
            <input
              ref={field}
              type="text"
              lang="en"
              autocapitalize="characters"
              autocomplete="off"
              spellcheck={false}
              enterKeyHint="go"
              value={typed.value}
              onInput={({ currentTarget }) => {
                typed.value = currentTarget.value;
              }}
            />
          </label>
        </Form>
        {isServed === false && <NoServerNote />}
      </main>
      <Notices />
    </div>
  );
}
