import { useSignal } from "@preact/signals";
import type { Deal, SheetProps } from "../../../shell/definition.ts";
import type { GameController } from "../../../shell/play/game-controller.ts";
import { Choice, CopyField } from "../../../shell/ui/fields.tsx";
import { Form } from "../../../shell/ui/form.tsx";
import { dealKnown } from "../deals.ts";
import type { Fifteen } from "../protocol.ts";
import { t } from "../words.ts";

const USES = ["play", "scramble", "solution"] as const;
type Use = (typeof USES)[number];

/** The game that pasted text makes. `use` matters only if the text is moves and not a board. */
function dealOf({ engine, game }: GameController<Fifteen>, text: string, use: Use): Deal {
  const { position } = game;
  const read = engine.call("fifteen.read", {
    ...position,
    text,
    as: use === "play" ? undefined : use,
  });
  if (read.kind === "moves") {
    const moves = [...position.moves, ...read.moves];
    return { ...dealKnown(engine, position.setup), moves, assisted: true };
  }
  const deal = dealKnown(engine, read.setup);
  if (use !== "solution") return deal;
  const solution = engine.call("fifteen.read", { setup: read.setup, moves: [], text });
  return solution.kind === "moves" ? { ...deal, moves: solution.moves, assisted: true } : deal;
}

export function PasteSheet({ controller, close }: SheetProps<Fifteen>) {
  const text = useSignal("");
  const use = useSignal<Use>("play");
  const { setup, moves } = controller.game.position;
  const load = () => {
    controller.start(dealOf(controller, text.value, use.value));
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
