import { TriangleAlert, X } from "lucide";
import { useEffect, useState } from "preact/hooks";
import { t } from "../i18n/translate.ts";
import { IconButton } from "./buttons.tsx";
import { Icon } from "./icon.tsx";
import { announcement, warning } from "./messages.ts";

export function Notices() {
  const dismiss = () => {
    warning.value = undefined;
  };
  return (
    <>
      {warning.value && (
        <div class="warning" role="alert">
          <Icon of={TriangleAlert} />
          <p>{warning.value()}</p>
          <IconButton icon={X} label={t("action.dismiss")} onClick={dismiss} />
        </div>
      )}
      <Announcer />
    </>
  );
}

/** Speaks after the frame that shows the move, which then has less to lay out. */
function Announcer() {
  const latest = announcement.value;
  const [said, say] = useState(latest);
  useEffect(() => say(latest), [latest]);
  return (
    <div class="visually-hidden announcer" aria-live="polite">
      <p key={said}>{said.text}</p>
    </div>
  );
}
