import { h } from "../../ui/dom.js";
import { emptyState } from "../../ui/empty.js";
import { notice } from "../../ui/notice.js";
import { row } from "../../ui/row.js";
import { section } from "../../ui/section.js";
import { numeral } from "../../words/grammar.js";
import { importing } from "../../words/import.js";
import { recipeAddress } from "../editor/saving.js";
import { progressOf } from "./files.js";
import { transfersOf } from "./transfers.js";

/** @import { Session } from "../../session.js" */
/** @import { Entry } from "./server.js" */
/** @import { Transfer } from "./transfer.js" */

const text = importing.report;

/** What needs looking at comes first. */
const GROUPS = /** @type {const} */ (["failed", "warned", "imported", "duplicate"]);
const ICONS = /** @type {const} */ ({
  failed: "close",
  warned: "info",
  imported: "tick",
  duplicate: "copy",
});
const FIRST_ROWS = 50;

/** How many rows of each import's groups were asked for. It outlives a look at one of the recipes.
 * @type {Map<string, number>} */
const lengths = new Map();

/** @param {Entry} entry */
const groupOf = ({ outcome, warnings }) =>
  outcome === "imported" && warnings.length > 0 ? "warned" : outcome;

/** What became of each recipe in one file. */
export class ReportPage {
  #session;
  #id;
  #transfers;
  #isLooking = true;

  /** @param {Session} session @param {string} id */
  constructor(session, id) {
    this.#session = session;
    this.#id = id;
    this.#transfers = transfersOf(session);
    this.#transfers.discover(id).then(() => {
      this.#isLooking = false;
      session.draw();
    });
  }

  /** @returns {import("./screen.js").Parts} */
  parts() {
    const transfer = this.#transfers.all.find(({ id }) => id === this.#id);
    const main = h(
      "main",
      { key: `report/${this.#id}`, class: "screen-body import-report" },
      transfer?.state.kind === "failed" && notice({ text: transfer.state.error }),
      transfer
        ? GROUPS.map((group) => this.#group(transfer, group))
        : !this.#isLooking && emptyState({ icon: "import", ...text.gone }),
    );
    const below = transfer && [
      h("p", { class: "summary" }, h("bdi", {}, transfer.name), h("br"), transfer.status),
      progressOf(transfer),
    ];
    return { title: text.title, below, main };
  }

  /** @param {Transfer} transfer @param {typeof GROUPS[number]} group */
  #group({ entries }, group) {
    const all = entries.filter((entry) => groupOf(entry) === group);
    const key = `${this.#id}/${group}`;
    const length = lengths.get(key) ?? FIRST_ROWS;
    const run = () => {
      lengths.set(key, length * 4);
      this.#session.draw();
    };
    const rows = all.slice(0, length).map(({ name, recipe, message, warnings }, index) =>
      row({
        key: `${group}/${index}`,
        title: name,
        note: [message, ...warnings].filter(Boolean).join("\n"),
        action: recipe
          ? { kind: "link", icon: ICONS[group], href: recipeAddress(recipe) }
          : { kind: "none", icon: ICONS[group] },
      })
    );
    const more = all.length > length && row({
      key: `more/${group}/${length}`,
      title: text.more(all.length - length),
      action: { kind: "action", icon: "chevron", run },
    });
    const title = `${text.groups[group]} (${numeral(all.length)})`;
    return all.length > 0 && section({ key: group, title, rows: [...rows, more] });
  }
}
