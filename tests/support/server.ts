import { spawn } from "node:child_process";
import { once } from "node:events";
import { program } from "./paths.ts";

export type Server = {
  /** The address that it printed, with its final slash. */
  url: string;
  port: number;
  pid: number;
  /** Standard error so far. */
  log(): string;
  /** Resolves to the exit status, or null if the signal killed it. May be called again. */
  stop(signal?: NodeJS.Signals): Promise<number | null>;
};

type Launch = {
  env?: Record<string, string>;
  executable?: string;
  /** A command that prepares something and then becomes the server, whose own command it is given. */
  through?: string[];
};

/** Serves `site` on loopback, on a free port. */
export function startServer(site: string, ...args: string[]): Promise<Server> {
  return launchServer(["--port", "0", "--site", site, ...args]);
}

/** Runs `quadrille serve` with exactly these arguments, until it prints its address. */
export async function launchServer(args: string[], launch: Launch = {}): Promise<Server> {
  const { through = [], executable = program("quadrille") } = launch;
  const [command = executable, ...words] = [...through, executable, "serve", ...args];
  const child = spawn(command, words, {
    // The developer's own settings and rooms stay out.
    env: { QUADRILLE_DB: ":memory:", ...launch.env },
    stdio: ["ignore", "pipe", "pipe"],
  });
  const abandon = () => child.kill("SIGKILL");
  process.once("exit", abandon);
  const exited = once(child, "close").finally(() => process.off("exit", abandon));

  let log = "";
  child.stderr.setEncoding("utf8").on("data", (text: string) => {
    log += text;
  });
  const url = await new Promise<string>((resolve, reject) => {
    let output = "";
    child.stdout.setEncoding("utf8").on("data", (text: string) => {
      output += text;
      const address = /(http:\S+)\n/.exec(output)?.[1];
      if (address) resolve(address);
    });
    exited.then(([status]) => reject(new Error(`serve exited with ${status}: ${log}`)), reject);
  });

  return {
    url,
    port: Number(new URL(url).port),
    pid: child.pid ?? 0,
    log: () => log,
    async stop(signal = "SIGTERM") {
      child.kill(signal);
      await exited;
      return child.exitCode;
    },
  };
}
