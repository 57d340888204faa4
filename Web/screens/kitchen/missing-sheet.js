import { limits } from "../../sync/protocol.js";
import { button } from "../../ui/button.js";
import { h } from "../../ui/dom.js";
import { emptyState } from "../../ui/empty.js";
import { fieldError } from "../../ui/field.js";
import { notice } from "../../ui/notice.js";
import { openPanel } from "../../ui/panel.js";
import { section } from "../../ui/section.js";
import { showToast } from "../../ui/toast.js";
import { words } from "../../words.js";
import { cooking } from "../../words/cooking.js";
import { kitchen } from "../../words/kitchen.js";
import { ingredientRow } from "../cooking/ingredient.js";
import { StoreChoice } from "../cooking/store-choice.js";
import { openNeeds } from "../list/changes.js";
import { withKitchen } from "./load.js";
import { Proposal } from "./proposal.js";

/** @import { Session } from "../../session.js" */
/** @import { Store } from "../../sync/protocol.js" */
/** @import { Day } from "../plan/days.js" */
/** @import { Group } from "./proposal.js" */

const text = kitchen.missing;

/** @type {Group[]} */
const GROUPS = ["new", "home", "listed"];

/** Shows what the meals of these days lack, to put it on a list.
 * @param {Session} session @param {Day} from @param {Day} to */
export const openMissing = (session, from, to) =>
  withKitchen(session, () => new MissingSheet(session, from, to));

class MissingSheet {
  #session;
  #panel;
  #stores;
  /** @type {Set<string>} */
  #overruled = new Set();
  /** @type {{kind: "picking", error?: string} | {kind: "adding"}} */
  #state = { kind: "picking" };

  /** @param {Session} session @param {Day} from @param {Day} to */
  constructor(session, from, to) {
    this.#session = session;
    this.#stores = new StoreChoice(session);
    this.#panel = openPanel({
      title: text.title,
      closeLabel: words.cancel,
      height: "full",
      head: () => this.#stores.chips(),
      body: () => this.#body(new Proposal(session.view.rows, from, to, this.#overruled)),
    });
  }

  /** @param {Proposal} proposal */
  #body(proposal) {
    const sections = GROUPS.map((group) => this.#section(proposal, group)).filter(Boolean);
    const lost = proposal.lost.map(({ title }) => title);
    return [
      lost.length > 0 && notice({ tone: "advice", text: text.lost([...new Set(lost)]) }),
      sections.length === 0 ? emptyState({ icon: "basket", ...text.nothing }) : [
        h(
          "div",
          { key: "offers", class: "picking amounts kitchen" },
          h("p", { class: "summary" }, text.hint),
          sections,
        ),
        this.#foot(proposal),
      ],
    ];
  }

  /** @param {Proposal} proposal @param {Group} group */
  #section(proposal, group) {
    const rows = proposal.offers(group).map((offer) =>
      ingredientRow({
        ...offer,
        key: offer.id,
        checked: proposal.isPicked(offer),
        onToggle: () => {
          if (!this.#overruled.delete(offer.id)) this.#overruled.add(offer.id);
          this.#session.draw();
        },
      })
    );
    return rows.length > 0 && section({ key: group, title: text.groups[group], rows });
  }

  /** @param {Proposal} proposal */
  #foot(proposal) {
    const { store } = this.#stores;
    const { count } = proposal;
    if (!store) return;
    const idle = this.#overruled.size > 0 ? text.remember : text.nothingToAdd;
    return h(
      "div",
      { key: "foot", class: "sheet-foot picked" },
      this.#state.kind === "picking" && fieldError(this.#state.error),
      button({ label: count > 0 ? cooking.toList.add(count, store.name) : idle, look: "filled" }, {
        onclick: () => this.#add(proposal, store),
      }),
    );
  }

  /** @param {Proposal} proposal @param {Store} store */
  async #add(proposal, store) {
    if (this.#state.kind === "adding") return;
    const session = this.#session;
    const { intents, undo, needs } = proposal.changes(store.id);
    if (intents.length === 0) return this.#panel.close();
    const { tooLong, count } = proposal;
    if (tooLong) return this.#refuse(cooking.toList.tooLong(tooLong));
    if (openNeeds(session.view.rows, store.list).length + needs > limits.openNeeds) {
      return this.#refuse(words.add.listFull(limits.openNeeds));
    }
    this.#state = { kind: "adding" };
    if (!await session.submit(intents)) return this.#refuse(words.notSaved);
    this.#panel.close();
    showToast(count > 0 ? text.added(count, store.name) : text.remembered, {
      label: words.undo,
      run: () => session.submit(undo),
    });
  }

  /** @param {string} error */
  #refuse(error) {
    this.#state = { kind: "picking", error };
    this.#session.draw();
  }
}
