import { causeOf, Failure, type Reply } from "./error.ts";
import { type Instance, instantiate } from "./instance.ts";

export type Call = { call: string; params: unknown };
/** `briefing` is what a new worker must be told first. */
export type Question = Call & { module: WebAssembly.Module; briefing?: Call | undefined };

let instance: Instance | undefined;

async function answer({ module, call, params, briefing }: Question): Promise<Reply<unknown>> {
  try {
    instance ??= await instantiate(module);
    if (briefing) instance(briefing.call, briefing.params);
    return instance(call, params);
  } catch (trap) {
    return { error: Failure.of("engine.crashed", { cause: causeOf(trap) }).data };
  }
}

addEventListener("message", async (event: MessageEvent<Question>) => {
  postMessage(await answer(event.data));
});
