import { Clapperboard, Share2, X } from "lucide";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import type { ScreenProps } from "../../definition.ts";
import { formatDuration } from "../../i18n/format.ts";
import { t } from "../../i18n/translate.ts";
import { hasHelp } from "../../storage/help.ts";
import { Button, IconButton } from "../../ui/buttons.tsx";
import { letTapsPass } from "../../ui/stray-taps.ts";
import type { GameTypes } from "../open-game.ts";
import { DAILY } from "../sheets/menu.tsx";

/** Not modal, and it takes the place of the controls, so the finished board stays in full view. */
export function ResultDialog<G extends GameTypes>({ definition, controller }: ScreenProps<G>) {
  const { game, dialogs } = controller;
  const { ResultDetails, words } = definition;
  const { elapsed, assisted, help } = game.record.value;
  const { day, earlier = 0 } = game.origin.value;
  const notes = [
    formatDuration(elapsed + earlier, definition.timeDecimals),
    earlier >= 1000 && t("result.earlier", { time: formatDuration(earlier) }),
    assisted && t("result.assisted"),
    assisted && hasHelp(help, "undo") && t("result.again"),
  ];
  const hasSolvedDay =
    day && controller.status === "won" && !definition.givesUp?.(game.position.moves.at(-1) ?? "");
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();

  // The dialog takes the focus, not a button: a key still held from the last move must press nothing.
  useLayoutEffect(() => {
    const before = document.activeElement;
    const element = dialog.current;
    letTapsPass(element);
    element?.focus({ preventScroll: true });
    return () => {
      if (element?.contains(document.activeElement) && before instanceof HTMLElement)
        before.focus();
    };
  }, []);
  return (
    <dialog
      ref={dialog}
      open
      class="result"
      tabIndex={-1}
      aria-labelledby={heading}
      aria-describedby={`${heading}-time`}
      data-status={controller.status}
    >
      <header>
        <div>
          <h2 id={heading}>{definition.resultTitle(game)}</h2>
          <p id={`${heading}-time`}>{notes.filter(Boolean).join(" · ")}</p>
        </div>
        <IconButton
          icon={Clapperboard}
          label={t("menu.replay")}
          onClick={() => controller.openReplay()}
        />
        <IconButton icon={X} label={t("action.close")} onClick={() => dialogs.showResult(false)} />
      </header>
      {ResultDetails && <ResultDetails controller={controller} />}
      <div class="actions" hidden={controller.isRemote}>
        {hasSolvedDay ? (
          <Button icon={Share2} onClick={() => dialogs.openSheet(DAILY)}>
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
