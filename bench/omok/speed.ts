import { execFileSync } from "node:child_process";
import { loadNetwork, loadOmokWithNetwork, loadWasm } from "../../tests/support/engines.ts";
import { program, reference } from "../../tests/support/paths.ts";
import { linesOf } from "../figures.ts";
import { ownOpenings } from "./results.ts";

const POSITIONS = 8;
const CALLS = 8;

type Analysis = { nodes: number; forced_win: boolean };

export function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** The shell's own account of the CPU time that a program took. */
function nativeSeconds(input: string): number {
  const script = 'TIMEFORMAT="%U %S"; { time "$0" >/dev/null; } 2>&1';
  const times = execFileSync("bash", ["-c", script, program("native_api")], {
    input,
    encoding: "utf8",
  });
  return times.split(" ").reduce((sum, time) => sum + Number(time), 0);
}

/** Both builds answer the same calls, and so search the same nodes. */
export async function benchSpeed(usesNetwork: boolean): Promise<void> {
  const requests = ownOpenings("freestyle15")
    .slice(0, POSITIONS)
    .map((opening) => ({ setup: "15 freestyle", moves: opening.match(/[a-z]\d+/g), lines: 1 }));
  const asked = (params: object) => `${JSON.stringify({ call: "omok.analyze", params })}\n`;
  const first = usesNetwork ? `${JSON.stringify(await loadNetwork())}\n` : "";
  const native = nativeSeconds(
    first + requests.map((params) => asked(params).repeat(CALLS)).join(""),
  );

  const started = cpuSeconds();
  const engine = await (usesNetwork ? loadOmokWithNetwork() : loadWasm("omok"));
  let nodes = 0;
  for (const params of requests) {
    for (let call = 1; call < CALLS; call++) engine("omok.analyze", params);
    nodes += engine<Analysis>("omok.analyze", params).nodes;
  }
  const wasm = cpuSeconds() - started;

  const rate = (seconds: number) => `${(nodes / seconds / 1e6).toFixed(2)} million`;
  console.log(
    `Nodes a CPU-second ${usesNetwork ? "with" : "without"} the network: ${rate(native)} natively, ${rate(wasm)} in WebAssembly`,
    `(${Math.round((100 * native) / wasm)}%)`,
  );
}

export function benchWins(cpuClock: boolean): void {
  const args = ["omok", "analyze", "--threads", "1", "--time-ms", "100", "--json"];
  const env = cpuClock ? { ...process.env, LD_PRELOAD: program("omok_cpu_clock.so") } : process.env;
  const output = execFileSync(
    program("quadrille"),
    [...args, reference("omok/data/forced-wins.jsonl")],
    {
      env,
      encoding: "utf8",
    },
  );
  const answers = linesOf(output).map((line): Analysis => JSON.parse(line));
  const proven = answers.filter((answer) => answer.forced_win);
  const nodes = proven.map((answer) => answer.nodes).sort((a, b) => a - b);
  console.log(
    `Forced wins proven within 100 ms: ${proven.length} of ${answers.length};`,
    `median ${nodes[nodes.length >> 1]} nodes, most ${nodes.at(-1)}`,
  );
}
