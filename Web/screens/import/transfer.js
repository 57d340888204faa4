import { importing } from "../../words/import.js";
import { isRefusal } from "../household/server.js";
import { server, upload, whyNot } from "./server.js";

/** @import { Entry, Job, Layout } from "./server.js" */

/** `unsent` can be tried again. `outOfTouch` is running, as far as is known. `recalling` has ended,
 * and its report is on its way.
 * @typedef {{kind: "waiting" | "recalling" | "done" | "stopped"}
 *   | {kind: "uploading" | "running" | "outOfTouch", fraction: number}
 *   | {kind: "unsent" | "failed", error: string}} State */

const text = importing.files;

/** The pause between looks at an import, in milliseconds. It starts short, since a file of one
 * recipe is done at once and hundreds may be waiting behind it. */
const PAUSE = { first: 25, running: 700, outOfTouch: 3000 };

/** One file, from its turn to be uploaded to the end of its report. */
export class Transfer {
  /** @type {State} */
  state = { kind: "waiting" };
  /** The server's, once it has the file. @type {string | undefined} */
  id;
  /** @type {Entry[]} */
  entries = [];
  counts = { imported: 0, duplicate: 0, failed: 0 };
  #stopping = new AbortController();
  #onChange;

  /** @param {string} name @param {() => void} onChange */
  constructor(name, onChange) {
    this.name = name;
    this.#onChange = onChange;
  }

  /** Whether closing the page would end it. */
  get needsPage() {
    return this.state.kind === "waiting" || this.state.kind === "uploading";
  }

  get isUnderWay() {
    return this.needsPage || "fraction" in this.state;
  }

  get status() {
    const { state } = this;
    const counts = importing.report.counts(this.counts);
    const after = (/** @type {string} */ lead) => counts ? `${lead} · ${counts}` : lead;
    switch (state.kind) {
      case "uploading":
        return text.uploading(state.fraction);
      case "unsent":
        return state.error;
      case "done":
        return counts || text.noRecipes;
      default:
        return after(text[state.kind]);
    }
  }

  /** Resolves when the import has ended. @param {File} file @param {Layout} layout */
  async send(file, layout) {
    const { signal } = this.#stopping;
    if (signal.aborted) return;
    /** @param {number} fraction */
    const onProgress = (fraction) => signal.aborted || this.#show({ kind: "uploading", fraction });
    onProgress(0);
    const answer = await upload(file, layout, { signal, onProgress });
    if ("id" in answer) await this.follow(answer.id);
    else if (!signal.aborted) this.#show({ kind: "unsent", error: answer.error });
  }

  /** Resolves when the import has ended. @param {string} id */
  async follow(id, hasEnded = false) {
    this.id = id;
    this.state = hasEnded ? { kind: "recalling" } : { kind: "running", fraction: 0 };
    for (let pause = PAUSE.first;; pause *= 2) {
      const state = await this.#look(id);
      this.#show(state);
      if (state.kind !== "running" && state.kind !== "outOfTouch") return;
      pause = Math.min(pause, PAUSE[state.kind]);
      await new Promise((resolve) => setTimeout(resolve, pause));
    }
  }

  /** What has been imported stays. Resolves with what went wrong, if anything. */
  async stop() {
    if (!this.id) {
      this.#stopping.abort();
      return void this.#show({ kind: "stopped" });
    }
    const outcome = await server.stop(this.id);
    if (outcome.kind !== "done") return whyNot(outcome);
  }

  /** @param {string} id @returns {Promise<State>} */
  async #look(id) {
    const outcome = await server.job(id, this.entries.length);
    if (outcome.kind === "refused") return { kind: "failed", error: whyNot(outcome) };
    if (outcome.kind === "unreachable") {
      return { kind: "outOfTouch", fraction: "fraction" in this.state ? this.state.fraction : 0 };
    }
    for (const entry of outcome.body.entries) {
      this.entries.push(entry);
      this.counts[entry.outcome]++;
    }
    return stateOf(outcome.body);
  }

  /** @param {State} state */
  #show(state) {
    this.state = state;
    this.#onChange();
  }
}

/** @param {Job} job @returns {State} */
function stateOf({ state, fraction, problem }) {
  if (state === "running") return { kind: "running", fraction };
  if (!problem) return { kind: "done" };
  const failure = /** @type {const} */ ({ kind: "refused", problem });
  if (isRefusal(failure, "import_stopped")) return { kind: "stopped" };
  return { kind: "failed", error: whyNot(failure) };
}
