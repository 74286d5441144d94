import { Share2 } from "lucide";
import type { GameDefinition } from "../../definition.ts";
import { t } from "../../i18n/translate.ts";
import { lazy } from "../../ui/lazy.tsx";
import type { SheetProps } from "../game-controller.ts";
import type { GameTypes } from "../open-game.ts";

const Share = lazy(async () => (await import("./share.tsx")).ShareSheet);

export const shareItem = <G extends GameTypes>({ toLink }: GameDefinition<G>) => ({
  icon: Share2,
  label: () => t("menu.share"),
  Sheet: ({ controller: { game } }: SheetProps<G>) => (
    <Share record={game.record.value} board={toLink?.(game)} />
  ),
});
