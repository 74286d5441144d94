import type english from "../../../locales/en/omok-lessons.json";
import { translator } from "../../../shell/i18n/translate.ts";
import { isTouchScreen } from "../../../shell/ui/media.ts";

export const t = translator<typeof english>();

export const how = (): string => t("omok.drill.how", { touch: isTouchScreen() });
