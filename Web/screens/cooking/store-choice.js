import { chip, chipRow } from "../../ui/chip.js";
import { cooking as text } from "../../words/cooking.js";
import { openStores } from "../stores/changes.js";
import { currentStore } from "../stores/menu.js";

/** @import { Session } from "../../session.js" */

/** The store that a sheet adds to, which starts as this device's. */
export class StoreChoice {
  #session;
  #id = "";

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  get store() {
    const { rows } = this.#session.view;
    return openStores(rows).find(({ id }) => id === this.#id) ?? currentStore(rows);
  }

  chips() {
    const stores = openStores(this.#session.view.rows);
    return stores.length > 1 && chipRow(
      text.toList.store,
      stores.map(({ id, name }) =>
        chip({ label: name }, {
          key: id,
          "aria-pressed": String(id === this.store?.id),
          onclick: () => {
            this.#id = id;
            this.#session.draw();
          },
        })
      ),
    );
  }
}
