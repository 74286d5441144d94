import { Clapperboard, Share2, X } from "lucide";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import type { GameTypes, SessionProps } from "../definition.ts";
import { formatDuration } from "../format.ts";
import { t } from "../i18n.ts";
import { DAILY } from "../sheets/menu.tsx";
import { Button, IconButton } from "../ui/buttons.tsx";

/** Not modal, and it takes the place of the controls, so the finished board stays in full view. */
export function ResultDialog<G extends GameTypes>({ session }: SessionProps<G>) {
  const { game, table } = session;
  const { Result, words } = game;
  const { elapsed, assisted } = table.record.value;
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
    session.isResultOpen.value = false;
  };
  const share = () => {
    session.sheet.value = DAILY;
  };

  return (
    <dialog
      ref={dialog}
      open
      class="result"
      tabIndex={-1}
      aria-labelledby={heading}
      aria-describedby={`${heading}-time`}
      data-status={session.standing}
    >
      <header>
        <div>
          <h2 id={heading}>{game.resultTitle(table)}</h2>
          <p id={`${heading}-time`}>
            {formatDuration(elapsed, game.timeDecimals)}
            {assisted && ` · ${t("result.assisted")}`}
          </p>
        </div>
        <IconButton icon={Clapperboard} label={t("menu.replay")} onClick={() => session.review()} />
        <IconButton icon={X} label={t("action.close")} onClick={close} />
      </header>
      {Result && <Result session={session} />}
      <div class="actions" hidden={session.isRemote}>
        {session.day && session.standing === "won" ? (
          <Button icon={Share2} onClick={share}>
            {t("menu.share")}
          </Button>
        ) : (
          <Button onClick={() => session.restart()}>
            {words?.tryAgain?.() ?? t("action.tryAgain")}
          </Button>
        )}
        <Button primary onClick={() => void session.newGame()}>
          {words?.resultNewGame?.(table) ?? t("action.newGame")}
        </Button>
      </div>
    </dialog>
  );
}
