import { useSignal } from "@preact/signals";
import { loadReaders } from "../../../engine/readers.ts";
import type { GameController, SheetProps } from "../../../shell/play/game-controller.ts";
import type { Deal } from "../../../shell/play/records.ts";
import { helpOf } from "../../../shell/storage/help.ts";
import { draft } from "../../../shell/storage/preferences.ts";
import { Choice } from "../../../shell/ui/fields.tsx";
import { Form } from "../../../shell/ui/form.tsx";
import { warnOfFirstOnly } from "../../../shell/ui/messages.ts";
import { CopyField } from "../../../shell/ui/sharing.tsx";
import { dealKnown } from "../deals.ts";
import type { Fifteen } from "../protocol.ts";
import { t } from "../words.ts";

const USES = ["play", "scramble", "solution"] as const;
const text = draft("fifteen.typed");

type Use = (typeof USES)[number];

/** The game that pasted text makes. `use` matters only if the text is moves and not a board. */
async function dealOf(
  { engine, game }: GameController<Fifteen>,
  text: string,
  use: Use,
): Promise<Deal> {
  const readers = await loadReaders<Fifteen>();
  const { position } = game;
  const read = readers.call("fifteen.read", {
    ...position,
    text,
    as: use === "play" ? undefined : use,
  });
  if (read.kind === "moves") {
    const moves = [...position.moves, ...read.moves];
    return { ...dealKnown(engine, "typed", position.setup), moves, help: [helpOf("given")] };
  }
  if (read.more) warnOfFirstOnly();
  const deal = dealKnown(engine, "typed", read.setup);
  if (use !== "solution") return deal;
  const solution = readers.call("fifteen.read", { setup: read.setup, moves: [], text });
  return solution.kind === "moves"
    ? { ...deal, moves: solution.moves, help: [helpOf("given")] }
    : deal;
}

export function PasteSheet({ controller, close }: SheetProps<Fifteen>) {
  const use = useSignal<Use>("play");
  const { setup, moves } = controller.game.position;
  const load = async () => {
    controller.start(await dealOf(controller, text.value, use.value));
    text.value = "";
    close();
  };
  return (
    <>
      <Form onSubmit={load} action={t("fifteen.paste.load")}>
        <label class="field">
          <span>{t("fifteen.paste.field")}</span>
          <textarea
            rows={4}
            spellcheck={false}
            placeholder={"1 2 3/4 0 6/7 5 8\nR2UL3"}
            value={text.value}
            onInput={(event) => {
              text.value = event.currentTarget.value;
            }}
          />
        </label>
        <Choice
          label={t("fifteen.paste.use")}
          value={use}
          options={USES}
          nameOf={(option) => t(`fifteen.paste.${option}`)}
        />
        <p class="quiet">{t(`fifteen.paste.${use.value}.note`)}</p>
      </Form>
      <CopyField label={t("fifteen.paste.thisScramble")} text={setup} />
      {moves.length > 0 && <CopyField label={t("fifteen.paste.yourMoves")} text={moves.join("")} />}
    </>
  );
}
