export const ONE_FILE = "quadrille.html";

/** The top of the page in each theme, for the browser's own bars. */
export const PAGE_COLORS = { light: "#f5f0e6", dark: "#0f172a" };

/** `./run pictures` draws them. A maskable icon may be cut to a circle, so its logo is smaller. */
export const APP_ICONS = [
  { file: "icons/app-192.png", side: 192, purpose: "any" },
  { file: "icons/app-512.png", side: 512, purpose: "any" },
  { file: "icons/app-maskable.png", side: 512, purpose: "maskable" },
] as const;
