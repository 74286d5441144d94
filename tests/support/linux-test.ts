import { test } from "vitest";
import { isUnderWine } from "./paths.ts";

/** For what the Windows programs lack: PostgreSQL, symbolic links, devices, signals and limits. */
export const linuxTest = test.skipIf(isUnderWine);
