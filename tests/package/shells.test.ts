import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { quadrille, scratchFolder } from "../support/cli.ts";
import { root } from "../support/paths.ts";

const share = (path: string) => join(root, "dist/share", path);
const shell = (name: string) => join(root, ".pixi/envs/shells/bin", name);

/** Runs a shell in a folder of one file, with the command on its path. */
function inShell(program: string, args: string[]): string {
  const folder = scratchFolder();
  writeFileSync(join(folder, "puzzles.txt"), "");
  return execFileSync(program, args, {
    cwd: folder,
    encoding: "utf8",
    env: { PATH: `${join(root, "dist/bin")}:/usr/bin:/bin`, HOME: scratchFolder(), TERM: "dumb" },
  });
}

// Bash and zsh complete only at a terminal, so zsh's zpty lends them one. After the Tab, the line
// is turned into a command that prints it.
const PRESS_TAB = String.raw`
  zmodload zsh/zpty
  zpty typist $1
  zpty -w typist "$2; echo REA''DY"
  zpty -r typist output '*READY*'
  zpty -w typist "$3"$'\t\C-e ZZ\C-aecho A""A '
  zpty -r typist output '*AA quadrille*ZZ*'
  zpty -d typist
  print -r -- $output`;

function pressTab(command: string, setUp: string, line: string): string | undefined {
  const screen = inShell(shell("zsh"), ["-fc", PRESS_TAB, "zsh", command, setUp, line]);
  return /AA (quadrille.*) ZZ/.exec(screen)?.[1];
}

const SHELLS: Record<string, (line: string) => string | undefined> = {
  bash: (line) =>
    pressTab("bash --norc", `source '${share("bash-completion/completions/quadrille")}'`, line),
  zsh: (line) =>
    pressTab(
      `${shell("zsh")} -f`,
      `fpath+='${share("zsh/site-functions")}'; autoload compinit; compinit -u -D; bindkey -e`,
      line,
    ),
  fish(line) {
    const script = share("fish/vendor_completions.d/quadrille.fish");
    const ask = "source $argv[1]; complete --do-complete $argv[2]";
    const offers = inShell(shell("fish"), ["--no-config", "-c", ask, script, line]).split("\n");
    const word = offers.length === 2 ? offers[0]?.split("\t")[0] : undefined;
    return word === undefined ? line : line.replace(/\S*$/, word);
  },
};

describe.each(Object.entries(SHELLS))("%s", (_name, complete) => {
  test.each([
    ["su", "sudoku"],
    ["sudoku ge", "sudoku generate"],
    ["mines generate --no", "mines generate --no-guess"],
    ["omok judge --rule re", "omok judge --rule renju"],
    ["omok judge --rule=ko", "omok judge --rule=korean"],
    ["sudoku generate --seed 1 --technique x_w", "sudoku generate --seed 1 --technique x_wing"],
    ["skills fi", "skills fifteen"],
    ["sudoku solve --json pu", "sudoku solve --json puzzles.txt"],
    ["fifteen export --out pu", "fifteen export --out puzzles.txt"],
    ["sudoku count --limit pu", "sudoku count --limit pu"],
  ])("makes 'quadrille %s' into '%s'", (typed, completed) => {
    expect(complete(`quadrille ${typed}`)).toBe(`quadrille ${completed}`);
  });
});

describe("the manual page", () => {
  const page = share("man/man1/quadrille.1");
  const groff = () =>
    spawnSync(shell("groff"), ["-man", "-ww", "-Tutf8", "-P-cbou", "-rLL=200n", page], {
      encoding: "utf8",
    });

  test("has every option and example of every command's help", () => {
    const { stdout: manual, stderr: warnings } = groff();
    expect(warnings).toBe("");
    const sections = manual.split(/^ {3}(?=quadrille )/m);
    const visit = (path: string[]): string[] => {
      const help = quadrille([...path, "--help"]).stdout;
      const commands = help
        .split("SUBCOMMANDS:")[1]
        ?.split("\n\n")[0]
        ?.match(/(?<=^ {2})[a-z]+/gm);
      if (commands) return commands.flatMap((command) => visit([...path, command]));

      const section = sections.find((text) => text.startsWith(`quadrille ${path.join(" ")}\n`));
      const [options = "", examples = ""] = help.split("Examples:\n");
      const names = options.match(/(?<=^ +)--[a-z-]+/gm) ?? [];
      for (const text of [...names, ...examples.split("\n")])
        expect(section).toContain(text.trim());
      return names;
    };
    expect(visit([])).toEqual(expect.arrayContaining(["--no-guess", "--db", "--encoding"]));
  });

  test("is the same on any machine", () => {
    const elsewhere = quadrille(["--manual"], "", { HOME: "/elsewhere", XDG_CACHE_HOME: "/other" });
    expect(elsewhere.stdout).toBe(readFileSync(page, "utf8"));
    expect(elsewhere.stdout).toContain("Default: \\&all cores.");
  });
});
