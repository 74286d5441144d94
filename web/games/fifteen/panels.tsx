import { Eye } from "lucide";
import type { BoardProps } from "../../shell/definition.ts";
import type { ControllerProps } from "../../shell/play/game-controller.ts";
import { Tool } from "../../shell/ui/buttons.tsx";
import { hasCommandKey, letterOf, useKeys } from "../../shell/ui/keyboard.ts";
import { isDesktop } from "../../shell/ui/media.ts";
import { isPeeking } from "./input/peek.ts";
import "./panels.css";
import type { Fifteen } from "./protocol.ts";
import { COACH, PICTURES, TIMES } from "./sheets/items.ts";
import { t } from "./words.ts";

export function MoveCounts({ game }: BoardProps<Fifteen>) {
  const { stm, mtm } = game.frame.value.summary;
  return (
    <p class="move-counts">
      <strong>{t("fifteen.count.moves", { count: stm })}</strong>{" "}
      <span>{t("fifteen.count.pushes", { count: mtm })}</span>
    </p>
  );
}

/** A desktop has the times in its panel, and the pictures in its header. */
export function Tools({ controller }: ControllerProps<Fifteen>) {
  return (
    <>
      <PeekTool />
      {!isDesktop() && <SheetTool controller={controller} item={TIMES} />}
    </>
  );
}

export function MoreTools({ controller }: ControllerProps<Fifteen>) {
  return (
    <>
      <SheetTool
        controller={controller}
        item={COACH}
        disabled={!controller.canPlay || controller.racing.forbids("hint")}
      />
      {!isDesktop() && <SheetTool controller={controller} item={PICTURES} />}
    </>
  );
}

type SheetToolProps = ControllerProps<Fifteen> & { item: typeof COACH; disabled?: boolean };

function SheetTool({ controller, item, disabled }: SheetToolProps) {
  const open = () => controller.dialogs.openSheet(item);
  return <Tool icon={item.icon} label={item.label()} disabled={disabled} onClick={open} />;
}

function PeekTool() {
  const toggle = () => {
    isPeeking.value = !isPeeking.value;
  };
  useKeys((event) => {
    const isPeekKey = letterOf(event) === "g" && !hasCommandKey(event) && !event.altKey;
    if (isPeekKey) toggle();
    return isPeekKey;
  });
  return <Tool icon={Eye} label={t("fifteen.peek")} pressed={isPeeking.value} onClick={toggle} />;
}
