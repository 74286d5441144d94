// ./run fuzz [NAME] [SECONDS]: fuzzes one parser or each in turn, for that much processor time.
// ./run fuzz --brief [NAME]: a fixed number of runs from the seeds alone, with a fixed random seed.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";

const root = resolve(import.meta.dirname, "..");
const seeds = join(root, "tests/fuzz/seeds");
const targets = readdirSync(seeds).sort();

const USUAL_SECONDS = 60;
const TICKS_A_SECOND = 100;
// The others may search for a move at each run.
const briefRuns = (name: string) => (["api", "pbrain"].includes(name) ? 1000 : 10_000);

function processorSeconds(pid: number): number {
  const [user, system] = readFileSync(`/proc/${pid}/stat`, "utf8").split(" ").slice(13);
  return (Number(user) + Number(system)) / TICKS_A_SECOND;
}

/** Whether it ended without a finding. With no `seconds` the run is brief. */
async function fuzz(name: string, seconds: number | undefined): Promise<boolean> {
  const folder = join(root, "build/fuzz", name);
  const corpus = join(folder, seconds === undefined ? "brief" : "corpus");
  if (seconds === undefined) rmSync(corpus, { recursive: true, force: true });
  mkdirSync(corpus, { recursive: true });
  const flags = [
    ...(seconds === undefined
      ? ["-seed=1", `-runs=${briefRuns(name)}`, "-reload=0"]
      : ["-entropic_scale_per_exec_time=1"]),
    ...["-max_len=4096", "-timeout=120", "-report_slow_units=120", "-verbosity=0"],
    ...["-print_funcs=0", "-print_final_stats=1", `-artifact_prefix=${folder}/`],
  ];
  console.log(`== ${name}`);
  const program = join(root, "build/sanitize/bin", `fuzz_${name}`);
  const fuzzer = spawn(program, [...flags, corpus, join(seeds, name)], {
    stdio: "inherit",
    env: { UBSAN_OPTIONS: "print_stacktrace=1", ...process.env },
  });

  // libFuzzer's own limit is by the wall clock, which says little on a busy machine.
  const meter = setInterval(() => {
    if (seconds === undefined || fuzzer.pid === undefined) return;
    if (processorSeconds(fuzzer.pid) >= seconds) fuzzer.kill("SIGUSR1");
  }, 1000);
  const [status] = await once(fuzzer, "exit").finally(() => clearInterval(meter));
  if (status !== 0) console.error(`To see it again: ${program} ${folder}/FILE`);
  return status === 0;
}

const args = process.argv.slice(2);
const isBrief = args.includes("--brief");
const seconds = args.find((arg) => /^[1-9]\d*$/.test(arg));
const named = args.filter((arg) => arg !== "--brief" && arg !== seconds);
const unknown = named.find((name) => !targets.includes(name));
if (unknown !== undefined) {
  console.error(`There is no fuzzer '${unknown}'. They are: ${targets.join(", ")}.`);
  process.exit(2);
}

const chosen = named.length > 0 ? named : targets;
const programs = chosen.map((name) => `fuzz_${name}`);
execFileSync("cmake", ["--build", "--preset", "sanitize", "--target", ...programs], {
  cwd: root,
  stdio: "inherit",
});
for (const name of chosen) {
  const limit = isBrief ? undefined : Number(seconds ?? USUAL_SECONDS);
  if (!(await fuzz(name, limit))) process.exitCode = 1;
}
