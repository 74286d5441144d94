// The player's own pictures. They stay in this browser's storage.

import { signal } from "@preact/signals";
import { Failure } from "../../../engine/error.ts";
import {
  loadAttachments,
  removeAttachment,
  saveAttachment,
} from "../../../shell/storage/attachments.ts";
import { afterImports } from "../../../shell/storage/backup/imports.ts";

export type Photo = { id: string; jpeg: ArrayBuffer; url: string };

export const PREFIX = "fifteen.photo:";

/** Newest first. */
export const photos = signal<readonly Photo[]>([]);

/** Those that were removed during this visit, and can be put back. The latest comes first. */
export const removedPhotos = signal<readonly Photo[]>([]);

export const photoOf = (id: string, jpeg: ArrayBuffer): Photo => ({
  id,
  jpeg,
  url: URL.createObjectURL(new Blob([jpeg], { type: "image/jpeg" })),
});

async function loadPhotos(): Promise<void> {
  const stored = await loadAttachments(PREFIX);
  const isNew = (id: string) => !photos.peek().some((photo) => photo.id === id);
  show(
    stored.flatMap(([id, jpeg]) =>
      jpeg instanceof ArrayBuffer && isNew(id) ? [photoOf(id, jpeg)] : [],
    ),
  );
}

/** An id begins with the time that the photo was cut. */
function show(more: Photo[]): void {
  photos.value = [...photos.peek(), ...more].sort((a, b) => (a.id < b.id ? 1 : -1));
}

/** Where storage fails there are no photos, and the page says why. */
export function followPhotos(): void {
  const load = () => loadPhotos().catch(() => undefined);
  void load();
  afterImports(load);
}

/** Shows it once it is stored. If storage refuses, this throws, and it lasts for this visit. */
export async function keepPhoto(photo: Photo): Promise<void> {
  try {
    await saveAttachment(photo.id, photo.jpeg);
  } catch {
    throw Failure.of("fifteen.photo_not_kept");
  } finally {
    removedPhotos.value = removedPhotos.peek().filter(({ id }) => id !== photo.id);
    if (!photos.peek().some(({ id }) => id === photo.id)) show([photo]);
  }
}

export async function removePhoto(photo: Photo): Promise<void> {
  await removeAttachment(photo.id);
  photos.value = photos.peek().filter(({ id }) => id !== photo.id);
  removedPhotos.value = [photo, ...removedPhotos.peek()];
}
