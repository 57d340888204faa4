/** @import { Reply } from "./engine.js" */

const TIMEOUT = 15_000;

/** Half an emoji is not valid Unicode, and would make the server refuse the whole batch for ever.
 * @param {string} _key @param {unknown} value */
const wellFormed = (_key, value) =>
  typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\uFFFD") : value;

/** Rejects if the network fails or stalls, or if the reply is not JSON.
 * @param {string} path @param {unknown} body @returns {Promise<Reply>} */
export async function post(path, body) {
  const controller = new AbortController();
  const timer = setTimeout(() => controller.abort(), TIMEOUT);
  try {
    const response = await fetch(path, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(body, wellFormed),
      signal: controller.signal,
    });
    return { status: response.status, body: await response.json() };
  } finally {
    clearTimeout(timer);
  }
}
