// A recipe's photos. The service worker keeps those that pass through it.

import { isProblem } from "../../sync/protocol.js";
import { words } from "../../words.js";
import { photos as text } from "../../words/photos.js";

/** @import { Recipe } from "./rows.js" */

/** At most 400, 1,200 and 2,400 pixels on the longer side.
 * @typedef {"small" | "medium" | "large"} PhotoSize */

const PHOTOS = "/api/v1/photos";
const MOST_BYTES = 50 * 1024 * 1024;
const NAMED_BY_ID = /^([0-9a-f]{20})\.jpeg$/;
/** An upload is given up after this long, plus the time that it takes on a poor signal. */
const PATIENCE = 120_000;
const POOR_BYTES_A_MILLISECOND = 20;

let downloads = Promise.resolve();

/** @param {string} id @param {PhotoSize} size */
const addressOf = (id, size) => `${PHOTOS}/${encodeURIComponent(id)}?size=${size}`;

/** Null if the name stands for no photo, as when a recipe came without its pictures.
 * @param {Pick<Recipe, "photos">} recipe @param {string} fileName @param {PhotoSize} size */
export function photoAddress({ photos }, fileName, size) {
  const id = Object.hasOwn(photos, fileName) ? photos[fileName] : NAMED_BY_ID.exec(fileName)?.[1];
  return id ? addressOf(id, size) : null;
}

/** Resolves with the file name to write in a recipe. An error's message is fit to show.
 * @param {Blob} file */
export async function uploadPhoto(file) {
  if (file.size > MOST_BYTES) throw new Error(text.tooLarge);
  const signal = AbortSignal.timeout(PATIENCE + Math.ceil(file.size / POOR_BYTES_A_MILLISECOND));
  const response = await fetch(PHOTOS, { method: "POST", body: file, signal }).catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (isProblem(answer)) throw new Error(words.problem(answer));
  if (response?.status === 413) throw new Error(text.tooLargeForProxy);
  const fileName = `${answer?.id}.jpeg`;
  if (!response?.ok || !NAMED_BY_ID.test(fileName)) {
    throw new Error(navigator.onLine ? text.unreachable : text.offline);
  }
  keep([answer.id]);
  return fileName;
}

/** Fetches a recipe's photos, so that they show offline. Never rejects.
 * @param {Pick<Recipe, "text" | "photos">} recipe */
export function keepPhotos(recipe) {
  const inText = [...recipe.text.matchAll(/\(([0-9a-f]{20})\.jpeg\)/g)]
    .map(([, id]) => id).filter((id) => !Object.hasOwn(recipe.photos, `${id}.jpeg`));
  const named = Object.entries(recipe.photos).filter(([name]) => recipe.text.includes(name));
  return keep([...inText, ...named.map(([, id]) => id)]);
}

/** One at a time, so that a sync never waits for a connection. Offline, the medium size stands in
 * for the large one.
 * @param {string[]} ids */
function keep(ids) {
  for (const id of new Set(ids)) {
    for (const address of [addressOf(id, "small"), addressOf(id, "medium")]) {
      downloads = downloads
        .then(() => fetch(address, { signal: AbortSignal.timeout(PATIENCE) }))
        .then((response) => response.blob())
        .then(() => {}, () => {});
    }
  }
  return downloads;
}
