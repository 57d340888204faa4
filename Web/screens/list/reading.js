// What the server made of a need's text, and the offer to take that back.

import { showToast } from "../../ui/toast.js";
import { words } from "../../words.js";
import { wordsOf } from "../items/names.js";
import { swapMarks } from "./amount.js";

/** @import { Session } from "../../session.js" */
/** @import { Need } from "../../sync/protocol.js" */

/** Whether its name is a part of its text. One that was edited into something else is not.
 * @param {Need} need */
export function differsFromTyped({ name, text }) {
  const [named, typed] = [name, text].map(wordsOf);
  return named.length < typed.length && named.every((word) => typed.join(" ").includes(word));
}

/** Says how the item typed last on this device was read, once the server has read it. */
export class LastReading {
  /** @type {{id: string, stamp?: string} | undefined} */
  #awaited;

  /** @param {string[]} ids Of needs that are about to be added. A paste has its own toast. */
  expect(ids) {
    this.#awaited = ids.length === 1 ? { id: ids[0] } : undefined;
  }

  /** @param {Session} session */
  announce(session) {
    const need = this.#awaited && session.view.rows.get("need", this.#awaited.id);
    if (!this.#awaited || !need) return;
    const stamp = this.#awaited.stamp ??= need.stamp;
    if (need.item === null) return;
    this.#awaited = undefined;
    // Whoever has edited, ticked or removed it meanwhile has moved on.
    if (need.stamp !== stamp || need.state !== "needed" || !differsFromTyped(need)) return;
    showToast(words.cleanUp.readAs({ ...need, amount: swapMarks(need.amount ?? "") }), {
      label: words.cleanUp.keep,
      run: () => session.submit([{ kind: "keepAsTyped", args: { id: need.id } }]),
    }, "quiet");
  }
}
