import { loadPart } from "../../../shell/ui/lazy.tsx";
import { warn } from "../../../shell/ui/messages.ts";
import { look } from "../preferences.ts";

export function followLook(): void {
  look.subscribe((chosen) => {
    document.body.dataset.look = chosen;
    if (chosen === "classic") loadPart(import("./classic.css")).catch(warn);
  });
}
