import type { ComponentType, FunctionComponent } from "preact";
import { causeOf, Failure } from "../../engine/error.ts";
import { loadCatalogs } from "../i18n/translate.ts";
import { useAsync } from "./use-async.ts";

/** A part of the page that the first board does not need, once it and its catalogs have come. */
export async function loadPart<Part>(part: Promise<Part>, ...catalogs: string[]): Promise<Part> {
  const code = part.catch((thrown: unknown) => {
    throw Failure.of("part.not_loaded", { cause: causeOf(thrown) });
  });
  return (await Promise.all([code, loadCatalogs(...catalogs)]))[0];
}

/** A component that is fetched when it is first drawn. */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  ...catalogs: string[]
): FunctionComponent<Props> {
  return (props) => {
    const Loaded = useAsync(() => loadPart(load(), ...catalogs), []);
    return Loaded ? <Loaded {...props} /> : null;
  };
}
