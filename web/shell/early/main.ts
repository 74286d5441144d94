// early.js, which every page runs before its first paint. It must stay small.

import { deviceStorage } from "../storage/json-storage.ts";
import { appAddress, showStill } from "./still.ts";

// So that a chosen theme never flashes the system's.
const theme = deviceStorage.get("theme");
if (typeof theme === "string") document.documentElement.dataset.theme = theme;

function runApp(): void {
  const src = appAddress();
  if (src === undefined) return;
  document.head.append(Object.assign(document.createElement("script"), { type: "module", src }));
}

function start(): void {
  // Left to itself, the app would often run just before the still's frame, and hold that up.
  if (showStill() && !document.hidden) requestAnimationFrame(() => setTimeout(runApp));
  else runApp();
}

// The body is there by then.
document.addEventListener("readystatechange", start, { once: true });
