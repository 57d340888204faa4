import { whenShown } from "../../install/shown.js";
import { completions, historyOf, readLexicon } from "./completions.js";

/** @import { Session } from "../../session.js" */
/** @import { Habits } from "../quick-add/habits.js" */
/** @import { Candidate } from "./completions.js" */

/** The names that this device can complete: the household's, and the lexicon's once it has come. */
export class Vocabulary {
  #session;
  #habits;
  /** @type {{kind: "missing" | "fetching"} | {kind: "here", names: Candidate[]}} */
  #lexicon = { kind: "missing" };

  /** @param {Session} session @param {Habits} habits */
  constructor(session, habits) {
    this.#session = session;
    this.#habits = habits;
    whenShown().then(() => this.#fetchLexicon());
  }

  /** @param {string} typed */
  complete(typed) {
    this.#fetchLexicon();
    const history = historyOf(this.#session.view.rows, this.#habits.mostBought);
    return completions(typed, history, this.#lexicon.kind === "here" ? this.#lexicon.names : []);
  }

  /** The file is part of the release, so the service worker has it without a signal. */
  async #fetchLexicon() {
    if (this.#lexicon.kind !== "missing") return;
    this.#lexicon = { kind: "fetching" };
    try {
      const response = await fetch("/lexicon.txt");
      // A captive portal also answers with a 200.
      if (!response.ok || !response.headers.has("Larder-Release")) throw new Error("Not Larder's");
      this.#lexicon = { kind: "here", names: readLexicon(await response.text()) };
    } catch {
      this.#lexicon = { kind: "missing" };
    }
  }
}
