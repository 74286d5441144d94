// Unpacks the Windows package, and makes its programs those of the preset "wine".

import { execFileSync, spawn, spawnSync } from "node:child_process";
import { globSync, mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { root } from "../support/paths.ts";

const folder = join(root, "build/wine");
export const windowsTree = join(folder, "압축 푼 곳");

export function setup(): () => void {
  if (spawnSync("wine", ["--version"]).error)
    throw new Error("Install Wine: apt-get install wine wine64");
  const settings = {
    // Outside the checkout, since it holds a link to /, which tools would follow.
    WINEPREFIX: mkdtempSync(join(tmpdir(), "quadrille-wine-")),
    WINEDEBUG: "-all",
    WINEDLLOVERRIDES: "mscoree,mshtml,winebrowser.exe=",
    LC_ALL: "C.UTF-8",
  };
  const [archive = ""] = globSync(join(root, "build/package/*-windows-*.zip"));
  rmSync(windowsTree, { recursive: true, force: true });
  mkdirSync(join(folder, "bin"), { recursive: true });
  execFileSync("cmake", ["-E", "tar", "xf", archive], { cwd: folder });
  renameSync(globSync(join(folder, "quadrille-*"))[0], windowsTree);

  const variables = Object.entries(settings).map(([name, value]) => `${name}='${value}'`);
  for (const name of ["quadrille", "pbrain-quadrille"]) {
    const command = `${variables.join(" ")} exec wine '${windowsTree}/bin/${name}.exe' "$@"`;
    writeFileSync(join(folder, "bin", name), `#!/bin/sh\n${command}\n`, { mode: 0o755 });
  }

  // Wine's own processes start now and stay, or else each would keep some test's pipes open.
  const options = { env: { ...process.env, ...settings }, stdio: "ignore" } as const;
  execFileSync("wine", ["wineboot", "--init"], options);
  spawn("wine", ["cmd"], { ...options, stdio: ["pipe", "ignore", "ignore"] });
  return () => {
    for (const step of ["--kill", "--wait"]) spawnSync("wineserver", [step], options);
    rmSync(settings.WINEPREFIX, { recursive: true });
  };
}
