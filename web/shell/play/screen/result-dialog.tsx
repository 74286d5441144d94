import { Clapperboard, Share2, X } from "lucide";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import type { ControllerProps, GameTypes } from "../../definition.ts";
import { formatDuration } from "../../i18n/format.ts";
import { t } from "../../i18n/translate.ts";
import { Button, IconButton } from "../../ui/buttons.tsx";
import { DAILY } from "../sheets/menu.tsx";

/** Not modal, and it takes the place of the controls, so the finished board stays in full view. */
export function ResultDialog<G extends GameTypes>({ controller }: ControllerProps<G>) {
  const { definition, game } = controller;
  const { Result, words } = definition;
  const { elapsed, assisted } = game.record.value;
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();

  // The dialog takes the focus, not a button: a key still held from the last move must press nothing.
  useLayoutEffect(() => {
    const before = document.activeElement;
    const element = dialog.current;
    element?.focus({ preventScroll: true });
    return () => {
      if (element?.contains(document.activeElement) && before instanceof HTMLElement)
        before.focus();
    };
  }, []);
  const close = () => {
    controller.isResultOpen.value = false;
  };
  const share = () => {
    controller.sheet.value = DAILY;
  };

  return (
    <dialog
      ref={dialog}
      open
      class="result"
      tabIndex={-1}
      aria-labelledby={heading}
      aria-describedby={`${heading}-time`}
      data-status={controller.standing}
    >
      <header>
        <div>
          <h2 id={heading}>{definition.resultTitle(game)}</h2>
          <p id={`${heading}-time`}>
            {formatDuration(elapsed, definition.timeDecimals)}
            {assisted && ` · ${t("result.assisted")}`}
          </p>
        </div>
        <IconButton
          icon={Clapperboard}
          label={t("menu.replay")}
          onClick={() => controller.review()}
        />
        <IconButton icon={X} label={t("action.close")} onClick={close} />
      </header>
      {Result && <Result controller={controller} />}
      <div class="actions" hidden={controller.isRemote}>
        {controller.day && controller.standing === "won" ? (
          <Button icon={Share2} onClick={share}>
            {t("menu.share")}
          </Button>
        ) : (
          <Button onClick={() => controller.restart()}>
            {words?.tryAgain?.() ?? t("action.tryAgain")}
          </Button>
        )}
        <Button primary onClick={() => void controller.newGame()}>
          {words?.resultNewGame?.(game) ?? t("action.newGame")}
        </Button>
      </div>
    </dialog>
  );
}
