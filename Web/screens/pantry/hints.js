import { whenShown } from "../../install/shown.js";
import { announce } from "../../ui/announce.js";
import { shows } from "../settings/choices.js";

/** @import { Session } from "../../session.js" */
/** @import { Line } from "../list/lines.js" */

/** What the list says of things that are added while they are in stock. The code that knows the
 * stock comes after the first paint. */
export class StockHints {
  #session;
  /** @type {typeof import("./in-stock.js") | undefined} */
  #code;
  /** What was last said of each need that this device has added.
   * @type {Map<string, string | undefined>} */
  #said = new Map();

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    session.onSubmit(({ kind, args }) => {
      if (kind !== "addItem" && kind !== "addIngredient") return;
      this.#said.set(args.id, undefined);
      if (!this.#code) this.#load();
    });
    whenShown().then(() => this.#load());
  }

  /** @param {string} name */
  forName(name) {
    return shows("pantry") ? this.#code?.hintForName(this.#session.view.rows, name) : undefined;
  }

  /** While shopping a hint stays as it is, so that a tick moves no line and counts no stock.
   * @param {Line} line @param {boolean} isShopping */
  forLine(line, isShopping) {
    const need = this.#said.size > 0 && line.needs.find(({ id }) => this.#said.has(id));
    if (!need || !this.#code || !shows("pantry")) return undefined;
    const said = this.#said.get(need.id);
    if (line.checked || isShopping && said !== undefined) return said;
    const hint = this.#code.hintForNeed(this.#session.view.rows, need);
    if (hint && !said) announce(`${line.name}. ${hint}`);
    this.#said.set(need.id, hint ?? (need.item === null ? undefined : ""));
    return hint;
  }

  async #load() {
    this.#code ??= await import("./in-stock.js").catch(() => undefined);
    if (this.#said.size > 0) this.#session.draw();
  }
}
