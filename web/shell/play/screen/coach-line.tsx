import { X } from "lucide";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { ScreenProps } from "../../definition.ts";
import { t } from "../../i18n/translate.ts";
import { BackCloses } from "../../ui/back.ts";
import { Button, IconButton } from "../../ui/buttons.tsx";
import { message } from "../../ui/messages.ts";
import { letTapsPass } from "../../ui/stray-taps.ts";
import type { Hint } from "../coach.ts";
import type { GameTypes } from "../open-game.ts";
import { useFitting } from "./fitting.ts";

/** Milliseconds between its halves. */
const DOUBLE_TAP = 250;

/** The room that is kept under the board for a hint or a message, so that neither shifts the page. */
export function CoachLine<G extends GameTypes>({ definition, controller }: ScreenProps<G>) {
  const { coach } = controller;
  const { TipActions } = definition;
  const state = coach.state.value;
  const shown = state?.step === "thinking" ? undefined : state;
  const isThinking = state?.step === "thinking";
  const said = isThinking ? t("hint.thinking") : message.value?.();
  const actions = useRef<HTMLDivElement>(null);
  // "Do it" comes where "Why?" was.
  useLayoutEffect(() => {
    if (state?.step === "why") letTapsPass(actions.current, DOUBLE_TAP);
  }, [state]);
  const isIdle = !shown && said === undefined;
  const room = useFitting(shown ?? said, shown !== undefined);
  return (
    <div
      ref={room}
      class="coach"
      data-kind={shown ? "hint" : undefined}
      data-tip={isIdle || undefined}
    >
      <div class="coach-text" role="status" tabIndex={shown ? 0 : undefined}>
        {shown ? <HintText {...shown} /> : <p class={isThinking ? "late" : undefined}>{said}</p>}
      </div>
      {isIdle && (
        <p class="coach-tip">{controller.racing.race.value?.tip ?? definition.tip(controller)}</p>
      )}
      {!shown && TipActions && <TipActions controller={controller} />}
      {shown && (
        <div ref={actions} class="coach-actions">
          <BackCloses close={() => coach.dismiss()} />
          <Button primary onClick={() => coach.advance()}>
            {t(nextStepOf(shown))}
          </Button>
          <IconButton icon={X} label={t("hint.close")} onClick={() => coach.dismiss()} />
        </div>
      )}
    </div>
  );
}

type Step<G extends GameTypes> = { step: "where" | "why"; hint: Hint<G> };

function nextStepOf<G extends GameTypes>({ step, hint }: Step<G>) {
  if (step === "where") return "hint.why";
  return hint.moves.length > 0 ? "hint.apply" : "hint.done";
}

function HintText<G extends GameTypes>({ step, hint }: Step<G>) {
  if (step === "where") return <p>{hint.where()}</p>;
  return (
    <p>
      {hint.title && <strong>{hint.title()} </strong>}
      {hint.why()} {hint.aside && <span class="coach-aside">{hint.aside()} </span>}
      {hint.extra?.()}
    </p>
  );
}
