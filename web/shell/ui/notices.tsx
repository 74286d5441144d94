import { TriangleAlert, X } from "lucide";
import { t } from "../i18n.ts";
import { announcement, warning } from "../notices.ts";
import { IconButton } from "./buttons.tsx";
import { Icon } from "./icon.tsx";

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

function Announcer() {
  return (
    <div class="visually-hidden" aria-live="polite">
      <p key={announcement.value}>{announcement.value.text}</p>
    </div>
  );
}
