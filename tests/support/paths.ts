import { existsSync } from "node:fs";
import { resolve } from "node:path";

export const root = resolve(import.meta.dirname, "../..");

/** A native program. QUADRILLE_PRESET=sanitize picks the build with the sanitizers. */
export const program = (name: string): string =>
  resolve(root, "build", process.env.QUADRILLE_PRESET ?? "native", "bin", name);

/** Whether those are the Windows programs, as in `./run check-packages`. */
export const isUnderWine = process.env.QUADRILLE_PRESET === "wine";

export const reference = (...parts: string[]): string =>
  resolve(root, process.env.QUADRILLE_REFERENCE ?? "../shared", ...parts);

export const hasReference = existsSync(reference());

/** The built site. QUADRILLE_SITE names another, such as that of a release. */
export const site = resolve(root, process.env.QUADRILLE_SITE ?? "dist/share/quadrille/site");
