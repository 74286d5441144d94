import { causeOf, Failure, type Reply } from "./error.ts";
import { type Instance, instantiate } from "./instance.ts";

export type Question = { module: WebAssembly.Module; call: string; params: unknown };

let instance: Instance | undefined;

async function answer({ module, call, params }: Question): Promise<Reply<unknown>> {
  try {
    instance ??= await instantiate(module);
    return instance(call, params);
  } catch (trap) {
    return { error: Failure.of("engine.crashed", { cause: causeOf(trap) }).data };
  }
}

addEventListener("message", async (event: MessageEvent<Question>) => {
  postMessage(await answer(event.data));
});
