import { announce } from "../../ui/announce.js";
import { redrawPanels } from "../../ui/panel.js";
import { row } from "../../ui/row.js";
import { section } from "../../ui/section.js";
import { words } from "../../words.js";
import { barcodes as text } from "../../words/barcodes.js";
import { action } from "../list/line-menu.js";
import { printed } from "./code.js";
import { deliver } from "./destination.js";
import { productOf } from "./known.js";
import { askForName } from "./naming.js";

/** @import { Intent } from "../../features.js" */
/** @import { Session } from "../../session.js" */
/** @import { Destination } from "./destination.js" */
/** @import { Product } from "./known.js" */

/** Without a product, it was not named and so not added.
 * @typedef {{product?: Product, undos: Intent[]}} Scanned */

/** What has been scanned since the scanner was opened. */
export class Haul {
  #session;
  #destination;
  #onError;
  /** By code, the latest last. @type {Map<string, Scanned>} */
  #scanned = new Map();

  /** @param {Session} session @param {Destination} destination
   * @param {(error: string) => void} onError */
  constructor(session, destination, onError) {
    this.#session = session;
    this.#destination = destination;
    this.#onError = onError;
  }

  /** Adds one pack, and first asks what it is if nobody has said. @param {string} code */
  async take(code) {
    const session = this.#session;
    const product = productOf(session.view.rows, code) ?? await askForName(session, code, text.add);
    const scanned = this.#scanned.get(code) ?? { undos: [] };
    this.#scanned.delete(code);
    this.#scanned.set(code, scanned);
    if (product) await this.#add(scanned, product);
    redrawPanels();
  }

  view() {
    const rows = [...this.#scanned].reverse().map(([code, scanned]) => this.#row(code, scanned));
    const title = text.addedTo[this.#destination.to];
    return rows.length > 0 && section({ key: "scanned", title, rows });
  }

  /** @param {Scanned} scanned @param {Product} product */
  async #add(scanned, product) {
    const delivery = await deliver(this.#session, this.#destination, product);
    if ("error" in delivery) return this.#onError(delivery.error);
    scanned.product = product;
    scanned.undos.push(delivery.undo);
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(40);
    announce(text.added(product.name, scanned.undos.length));
  }

  /** @param {string} code @param {Scanned} scanned */
  #row(code, { product, undos }) {
    const again = () => this.take(code);
    if (!product) {
      return row({
        key: code,
        title: printed(code),
        note: text.unnamed,
        action: { kind: "action", icon: "pencil", run: again },
      });
    }
    return row({
      key: code,
      title: product.name,
      note: printed(code),
      detail: text.packs(undos.length, product.amount),
      action: { kind: "none", icon: "tick" },
      menu: {
        label: text.options(product.name),
        items: () => [
          [
            action("plus", text.oneMore, again),
            action("minus", undos.length > 1 ? text.oneLess : words.undo, () => this.#undo(code)),
          ],
          [action("pencil", text.rename, () => this.#rename(code))],
        ],
      },
    });
  }

  /** @param {string} code */
  async #undo(code) {
    const undos = this.#scanned.get(code)?.undos ?? [];
    if (!await this.#session.submit(undos.slice(-1))) return;
    undos.pop();
    if (undos.length === 0) this.#scanned.delete(code);
    redrawPanels();
  }

  /** The packs that were just added take the new name too. @param {string} code */
  async #rename(code) {
    const scanned = this.#scanned.get(code);
    const product = await askForName(this.#session, code, words.save);
    if (!scanned || !product || !await this.#session.submit(scanned.undos)) return;
    for (const _ of scanned.undos.splice(0)) await this.#add(scanned, product);
    redrawPanels();
  }
}
