import type { ComponentChildren } from "preact";
import { t } from "../../i18n/translate.ts";
import { CommonSettings } from "../../pages/common-settings.tsx";
import { Choice, Switch } from "../../ui/fields.tsx";
import { isDesktop } from "../../ui/media.ts";
import { BOARD_SIZES, boardSize, showsClock } from "../preferences.ts";

/** `children` are the game's own settings. */
export function SettingsSheet({ children }: { children: ComponentChildren }) {
  return (
    <CommonSettings>
      <Switch label={t("settings.clock")} value={showsClock} />
      {isDesktop() && (
        <Choice
          label={t("settings.board")}
          value={boardSize}
          options={BOARD_SIZES}
          nameOf={(size) => t(`settings.board.${size}`)}
        />
      )}
      {children}
    </CommonSettings>
  );
}
