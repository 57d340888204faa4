// The server does all the reading, so none of this can wait in the outbox.

import { isProblem } from "../../sync/protocol.js";
import { importing as text } from "../../words/import.js";
import { call, explain } from "../household/server.js";

/** @import { Failure, Outcome } from "../household/server.js" */

/** @typedef {"beside" | "classic"} Layout */
/** @typedef {{kind: keyof typeof text.kinds, text: string}} GuessedLine */
/** `lines` is there if the kinds were guessed.
 * @typedef {Record<Layout, string> & {title: string, lines?: GuessedLine[] | null,
 *   warnings: string[], duplicateOf?: string | null}} Preview */
/** @typedef {{text: string, note?: string | null, checked: boolean,
 *   store?: string | null}} ListedItem */
/** @typedef {{items: ListedItem[], warnings: string[]}} ReadList */
/** @typedef {{name: string, outcome: "imported" | "duplicate" | "failed", recipe?: string | null,
 *   message?: string | null, warnings: string[]}} Entry */
/** @typedef {{id: string, name: string, state: "running" | "done" | "failed", fraction: number,
 *   problem?: import("../../sync/protocol.js").Problem | null}} Job */

const PREVIEWS = "/api/v1/previews";
const IMPORTS = "/api/v1/imports";
/** Enough for the server to wait for a slow site and then for its photo. */
const patience = 120_000;

/** @param {string | undefined} url */
const previewsOf = (url) => url ? `${PREVIEWS}?${new URLSearchParams({ url })}` : PREVIEWS;

/** @param {string} id */
const jobPath = (id) => `${IMPORTS}/${encodeURIComponent(id)}`;

export const server = {
  /** Without content, the server fetches the address.
   * @param {string} content @param {string} [url] @returns {Promise<Outcome<Preview>>} */
  preview(content, url) {
    // The charset overrules the one that a page declares, which it lost on its way here.
    const body = new Blob([content], { type: "text/plain; charset=utf-8" });
    return call("POST", previewsOf(url), { body, field: "beside", patience });
  },

  /** @param {GuessedLine[]} lines @param {string} [url] @returns {Promise<Outcome<Preview>>} */
  previewLines: (lines, url) =>
    call("POST", `${PREVIEWS}/lines`, { body: { lines, url }, field: "beside" }),

  /** @param {string} text @returns {Promise<Outcome<{text: string}>>} */
  layOut: (text) => call("POST", `${PREVIEWS}/layout`, { body: { text }, field: "text" }),

  /** @param {Blob} body @returns {Promise<Outcome<ReadList>>} */
  readList: (body) => call("POST", `${PREVIEWS}/list`, { body, field: "items", patience }),

  /** @returns {Promise<Outcome<{imports: Job[]}>>} */
  jobs: () => call("GET", IMPORTS, { field: "imports" }),

  /** @param {string} id @param {number} from @returns {Promise<Outcome<Job & {entries: Entry[]}>>} */
  job: (id, from) => call("GET", `${jobPath(id)}?from=${from}`, { field: "entries" }),

  /** @param {string} id @returns {Promise<Outcome<unknown>>} */
  stop: (id) => call("DELETE", jobPath(id), {}),
};

/** @param {Failure} failure */
export const whyNot = (failure) =>
  failure.kind === "unreachable" ? text.unreachable : explain(failure);

/** Resolves with the import's id, or with what went wrong. `fetch` cannot tell how much has gone.
 * @param {File} file @param {Layout} layout
 * @param {{signal: AbortSignal, onProgress: (fraction: number) => void}} options
 * @returns {Promise<{id: string} | {error: string}>} */
export const upload = (file, layout, { signal, onProgress }) =>
  new Promise((resolve) => {
    const request = new XMLHttpRequest();
    request.open("POST", `${IMPORTS}?${new URLSearchParams({ name: file.name, layout })}`);
    request.responseType = "json";
    request.upload.onprogress = ({ loaded, total }) => onProgress(total ? loaded / total : 0);
    request.onloadend = () => {
      const { status, response: answer } = request;
      if (isProblem(answer)) {
        return resolve({ error: whyNot({ kind: "refused", problem: answer }) });
      }
      if (status === 202 && typeof answer?.id === "string") return resolve({ id: answer.id });
      resolve({ error: status === 413 ? text.files.tooLargeForProxy : text.files.notSent });
    };
    signal.addEventListener("abort", () => request.abort());
    request.send(file);
  });
