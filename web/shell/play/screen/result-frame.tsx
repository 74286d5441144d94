import { Trophy, X } from "lucide";
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { t } from "../../i18n/translate.ts";
import { IconButton } from "../../ui/buttons.tsx";
import { Icon } from "../../ui/icon.tsx";
import type { ControllerProps } from "../game-controller.ts";
import type { GameTypes } from "../open-game.ts";
import { useFocusedDialog } from "./focused-dialog.ts";
import "./result.css";

type Props<G extends GameTypes> = ControllerProps<G> & {
  title: string;
  hasTrophy?: boolean;
  mood: "feat" | "solved" | undefined;
  isTimed: boolean;
  time: string | undefined;
  notes: ComponentChildren;
  children: ComponentChildren;
};

/** Not modal, and it takes the place of the controls, so the finished board stays in full view. */
export function ResultFrame<G extends GameTypes>(props: Props<G>) {
  const { controller, title, hasTrophy, mood, isTimed, time, notes, children } = props;
  const dialog = useFocusedDialog();
  const heading = useId();
  return (
    <dialog
      ref={dialog}
      open
      class="result"
      tabIndex={-1}
      aria-labelledby={heading}
      aria-describedby={`${heading}-time`}
      data-status={controller.status}
      data-mood={mood}
      data-timed={isTimed || undefined}
    >
      <header>
        <h2 id={heading}>
          {hasTrophy && <Icon of={Trophy} />}
          {title}
        </h2>
        <IconButton
          icon={X}
          label={t("action.close")}
          onClick={() => controller.dialogs.showResult(false)}
        />
        <div id={`${heading}-time`} class="result-summary" aria-live="polite">
          {time && <p class="result-time">{time}</p>}
          <div class="result-notes">{notes}</div>
        </div>
      </header>
      {children}
    </dialog>
  );
}
