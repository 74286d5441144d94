import { Settings } from "lucide";
import { useState } from "preact/hooks";
import { t } from "../i18n/translate.ts";
import { MenuEntry } from "../ui/menu-entry.tsx";
import { Sheet } from "../ui/sheet.tsx";
import { CommonSettings } from "./common-settings.tsx";

/** For the pages that have no game, and so no menu. */
export function SettingsButton() {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <MenuEntry icon={Settings} label={t("menu.settings")} onClick={() => setOpen(true)} />
      {isOpen && (
        <Sheet title={t("menu.settings")} onClose={() => setOpen(false)}>
          <CommonSettings />
        </Sheet>
      )}
    </>
  );
}
