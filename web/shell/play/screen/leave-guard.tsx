import { useLayoutEffect } from "preact/hooks";
import { addressOf } from "../../addresses.ts";
import { useBack } from "../../ui/back.ts";
import { hasCommandKey } from "../../ui/keyboard.ts";
import type { ControllerProps } from "../game-controller.ts";
import type { GameTypes } from "../open-game.ts";

/** While leaving would cost the player something, Back and the page's links ask first. */
export function LeaveGuard<G extends GameTypes>({ controller }: ControllerProps<G>) {
  const leave = async (address: string) => {
    if (await controller.mayLeave()) location.assign(address);
  };
  return controller.leaveWarning ? <Guard leave={leave} /> : null;
}

function Guard({ leave }: { leave: (address: string) => void }) {
  useBack(() => leave(addressOf("home")), "bottom");
  useLayoutEffect(() => {
    const listening = new AbortController();
    const onClick = (event: MouseEvent) => {
      const link = (event.target as Element).closest<HTMLAnchorElement>(
        "a[href]:not([download], [target])",
      );
      if (link === null || hasCommandKey(event)) return;
      event.preventDefault();
      leave(link.href);
    };
    addEventListener("click", onClick, listening);
    return () => listening.abort();
  }, []);
  return null;
}
