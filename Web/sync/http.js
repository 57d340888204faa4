import { limits } from "./protocol.js";

/** @import { Transport } from "./courier.js" */

const TIMEOUT = 15_000;

/** Half an emoji is not valid Unicode, and would make the server refuse the whole batch.
 * @param {string} _key @param {unknown} value */
const wellFormed = (_key, value) =>
  typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\uFFFD") : value;

/** Rejects if the network fails or stalls. A reply that is slow but keeps coming is waited for.
 * @param {string} path @param {unknown} body @param {AbortSignal} [signal] */
async function postForText(path, body, signal) {
  const controller = new AbortController();
  const abort = () => controller.abort();
  signal?.addEventListener("abort", abort);
  const json = JSON.stringify(body, wellFormed);
  // A long recipe is more than a batch, and would hold up the outbox if it never had time to arrive.
  let timer = setTimeout(abort, TIMEOUT * Math.max(1, new Blob([json]).size / limits.batchBytes));
  try {
    const response = await fetch(path, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: json,
      signal: controller.signal,
    });
    const reader = response.body?.getReader();
    const decoder = new TextDecoder();
    let text = "";
    for (let chunk; (chunk = (await reader?.read())?.value);) {
      text += decoder.decode(chunk, { stream: true });
      clearTimeout(timer);
      timer = setTimeout(abort, TIMEOUT);
    }
    return { status: response.status, text };
  } finally {
    clearTimeout(timer);
  }
}

/** A reply that is not JSON keeps its status, since a proxy's 413 is about the batch.
 * @type {Transport} */
export async function syncOverHttp(request, signal) {
  const { status, text } = await postForText("/api/sync", request, signal);
  try {
    return { status, body: JSON.parse(text) };
  } catch {
    return { status, body: null };
  }
}
