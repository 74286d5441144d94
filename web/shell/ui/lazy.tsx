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

type Load<Props> = () => Promise<ComponentType<Props>>;
type Lazy<Props> = FunctionComponent<Props> & { fetch(): Promise<unknown> };

/** A component that is fetched when it is first drawn. */
export function lazy<Props extends object>(load: Load<Props>, ...catalogs: string[]): Lazy<Props> {
  let Loaded: ComponentType<Props> | undefined;
  const fetch = async () => {
    Loaded ??= await loadPart(load(), ...catalogs);
    return Loaded;
  };
  const Part = (props: Props) => {
    useAsync(fetch, []);
    return Loaded ? <Loaded {...props} /> : null;
  };
  return Object.assign(Part, { fetch });
}

const wantedSoon: { fetch(): Promise<unknown> }[] = [];

/** A lazy component that most visits need. It is fetched right after the first board is drawn. */
export function soon<Props extends object>(load: Load<Props>, ...catalogs: string[]): Lazy<Props> {
  const part = lazy(load, ...catalogs);
  wantedSoon.push(part);
  return part;
}

/** One that fails says so when it is drawn. */
export const fetchWantedSoon = (): Promise<unknown> =>
  Promise.allSettled(wantedSoon.map((part) => part.fetch()));
