// A Record in a link is its JSON, deflated, in URL-safe base64.

import { fromBase64, toBase64 } from "../../engine/base64.ts";
import { Failure } from "../../engine/error.ts";
import { compress, inflate } from "../storage/compression.ts";
import { showAddress } from "../ui/back.ts";

const LIMIT_MIB = 16;

const thisPage = (): string => location.href.replace(/#.*/, "");

/** This page's address with `fragment`, which never reaches a server. */
export const linkTo = (fragment: string): string => `${thisPage()}#${fragment}`;

export function showFragment(fragment: string | undefined): void {
  showAddress(fragment === undefined ? thisPage() : linkTo(fragment));
}

/** Without its id and origin, which may name a private room. */
export async function packRecord(record: object): Promise<string> {
  const json = new Blob([JSON.stringify({ ...record, id: undefined, origin: undefined })]);
  const bytes = new Uint8Array(await (await compress(json, "deflate-raw")).arrayBuffer());
  return toBase64(bytes).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export async function unpackRecord(packed: string): Promise<unknown> {
  try {
    const bytes = fromBase64(packed.replaceAll("-", "+").replaceAll("_", "/"));
    return JSON.parse(await (await inflate(bytes, "deflate-raw", LIMIT_MIB)).text());
  } catch (thrown) {
    throw thrown instanceof Failure ? thrown : Failure.of("link.damaged");
  }
}

/** A place in the course, as the fragment of its link: the map, a set of drills, or a lesson. */
export type Place = "learn" | "practice" | "placement" | `learn=${string}`;

const fragmentNow = () => new URLSearchParams(location.hash.slice(1));

export function linkedPlace(): Place | undefined {
  const fragment = fragmentNow();
  const skill = fragment.get("learn");
  if (skill) return `learn=${skill}`;
  return (["learn", "practice", "placement"] as const).find((place) => fragment.has(place));
}

/** The game that the address names, if any. */
export function linkedFragment(): URLSearchParams | undefined {
  const fragment = fragmentNow();
  return fragment.size === 0 || fragment.get("race") || linkedPlace() ? undefined : fragment;
}
