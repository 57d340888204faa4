// Finds codes in pictures: with the browser's detector where it has one, and else on the server.

import { words } from "../../words.js";
import { barcodes as text } from "../../words/barcodes.js";
import { call } from "../household/server.js";
import { codeIn } from "./code.js";

/** @typedef {{codes: string[]} | {error: string}} Sighting */
/** @typedef {{detect: (source: ImageBitmapSource) => Promise<{rawValue: string}[]>}} Detector */

const FORMATS = ["ean_13", "ean_8", "upc_a", "upc_e"];
/** Of the longer side. */
const FRAME_PIXELS = 960;
const PHOTO_PIXELS = 2400;
const PHOTO_PATIENCE = 90_000;

/** @type {Promise<Detector | undefined> | undefined} */
let making;

const detector = () => making ??= makeDetector().catch(() => undefined);

/** Some desktop browsers have the class, and no formats. */
async function makeDetector() {
  const Native = Reflect.get(globalThis, "BarcodeDetector");
  /** @type {string[]} */
  const known = await Native?.getSupportedFormats() ?? [];
  if (!known.includes("ean_13")) return;
  const formats = FORMATS.filter((format) => known.includes(format));
  return /** @type {Detector} */ (new Native({ formats }));
}

/** Undefined if the browser cannot look. @param {ImageBitmapSource} source */
async function detect(source) {
  const found = await (await detector())?.detect(source).catch(() => undefined);
  return found?.flatMap(({ rawValue }) => codeIn(rawValue) ?? []);
}

/** @param {HTMLVideoElement} video @returns {Promise<Sighting>} */
export async function readFrame(video) {
  const codes = await detect(video);
  if (codes) return { codes };
  const frame = await asJpeg(video, video.videoWidth, video.videoHeight, FRAME_PIXELS);
  return frame ? ask(frame) : { codes: [] };
}

/** @param {Blob} file @returns {Promise<Sighting>} */
export async function readPhoto(file) {
  // The server opens kinds that this browser cannot, and says what is wrong with the rest.
  const bitmap = await createImageBitmap(file).catch(() => undefined);
  if (!bitmap) return ask(file, PHOTO_PATIENCE);
  try {
    const codes = await detect(bitmap);
    if (codes) return { codes };
    const smaller = await asJpeg(bitmap, bitmap.width, bitmap.height, PHOTO_PIXELS);
    return ask(smaller ?? file, PHOTO_PATIENCE);
  } finally {
    bitmap.close();
  }
}

/** @param {CanvasImageSource} source @param {number} width @param {number} height
 * @param {number} most @returns {Promise<Blob | null>} */
function asJpeg(source, width, height, most) {
  const scale = Math.min(1, most / Math.max(width, height));
  const canvas = document.createElement("canvas");
  canvas.width = Math.ceil(width * scale);
  canvas.height = Math.ceil(height * scale);
  const context = canvas.getContext("2d");
  if (!context) return Promise.resolve(null);
  // What is transparent would turn as black as the bars.
  context.fillStyle = "#fff";
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = "high";
  context.drawImage(source, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", 0.8));
}

/** @param {Blob} body @param {number} [patience] @returns {Promise<Sighting>} */
async function ask(body, patience) {
  /** @type {import("../household/server.js").Outcome<{codes: string[]}>} */
  const outcome = await call("POST", "/api/v1/scans", { body, field: "codes", patience });
  if (outcome.kind === "done") return outcome.body;
  return { error: outcome.kind === "refused" ? words.problem(outcome.problem) : text.offline };
}
