import { type Ended, loadProgram, type Program } from "./program.ts";

/** One puzzle, board or game, in any format that the command reads. A binary format comes as bytes. */
export type Input = string | Uint8Array;

/** A whole number from 0. The same seed gives the same result within a release. */
export type Seed = number | bigint;

/** Bad input or a bad option. `code` is stable, and `line` is the input's, where one is at fault. */
export class QuadrilleError extends Error {
  override readonly name = "QuadrilleError";
  readonly code: string;
  readonly line: number | undefined;

  constructor(code: string, message: string, line?: number) {
    super(message);
    this.code = code;
    this.line = line;
  }
}

/** `{ no_guess: true, width: 9 }` is `--no-guess --width 9`. */
const wordsOf = (options: object): string[] =>
  Object.entries(options).flatMap(([name, value]: [string, unknown]) => {
    const option = `--${name.replaceAll("_", "-")}`;
    if (value === undefined || value === null || value === false) return [];
    return value === true ? [option] : [option, String(value)];
  });

/** A message of the command line's, with the options named as they are here. */
const reworded = (message: string): string =>
  message
    .replace(/^quadrille: |\n.*/gs, "")
    .replace(/--([a-z][\w-]*)/g, (_, name: string) => name.replaceAll("-", "_"));

const BAD_USAGE = 2;

function answerIn({ status, output, errors }: Ended): unknown {
  const [first, ...others] = output.split("\n").filter((line) => line !== "");
  if (first === undefined) {
    throw status === 0
      ? new QuadrilleError("input.empty", "the input is empty")
      : new QuadrilleError(status === BAD_USAGE ? "options.bad" : "failed", reworded(errors));
  }
  const answer: { error?: string; code: string; line?: number } = JSON.parse(first);
  if (answer.error !== undefined)
    throw new QuadrilleError(answer.code, reworded(answer.error), answer.line);
  if (others.length > 0) {
    throw new QuadrilleError(
      "input.several",
      `the input holds ${others.length + 1} items; give one at a time`,
    );
  }
  return answer;
}

function bytesOf(input: Input): Uint8Array {
  if (typeof input === "string") return new TextEncoder().encode(input);
  if (ArrayBuffer.isView(input)) return input;
  throw new QuadrilleError("input.bad_type", "the input must be a string or a Uint8Array");
}

export type Commands = <Answer>(
  command: string,
  options?: object,
  input?: Input,
) => Promise<Answer>;

/** A game's commands. Its module is loaded for the first of them. */
export function commandsOf(game: string, locate: () => URL): Commands {
  let loading: Promise<Program> | undefined;
  async function run(words: string[], input: Uint8Array): Promise<Ended> {
    try {
      loading ??= loadProgram(locate());
      return (await loading)(words, input);
    } catch (thrown) {
      loading = undefined; // It did not load, or stopped halfway, so the next call starts afresh.
      throw thrown;
    }
  }
  return async <Answer>(command: string, options = {}, input: Input = "") => {
    const words = ["quadrille", game, command, "--json", ...wordsOf(options)];
    return answerIn(await run(words, bytesOf(input))) as Answer;
  };
}
