// The search box, and the chips under it.

import { chip, chipRow } from "../../ui/chip.js";
import { h } from "../../ui/dom.js";
import { openPanel } from "../../ui/panel.js";
import { row } from "../../ui/row.js";
import { SearchBox } from "../../ui/search-box/search-box.js";
import { section } from "../../ui/section.js";
import { book as text } from "../../words/book.js";
import { numeral } from "../../words/grammar.js";

/** @import { IconName } from "../../ui/icons.js" */
/** @import { Tag } from "./catalogue.js" */
/** @import { Choices, Filter, Shelf } from "./filter.js" */

const MOST_CHIPS = 12;

export class Finder {
  #box;
  #choose;

  /** @param {(choices: Partial<Choices>) => void} choose @param {() => void} goToResults */
  constructor(choose, goToResults) {
    this.#choose = choose;
    this.#box = new SearchBox({
      label: text.search,
      hint: text.searchHint,
      clearLabel: text.clearSearch,
      onType: (typed) => choose({ typed }),
      goToResults,
    });
  }

  focus() {
    this.#box.focus();
  }

  /** @param {Filter} filter @param {Tag[]} tags The commonest first. */
  view(filter, tags) {
    return h(
      "div",
      { class: "finder", role: "search" },
      this.#box.view(filter.typed),
      chipRow(text.filters, [
        this.#shelfChip(filter, "favourites", "star"),
        this.#shelfChip(filter, "recent", "clock"),
        this.#tagChips(filter, tags),
      ]),
    );
  }

  /** @param {Filter} filter @param {Exclude<Shelf, "all">} shelf @param {IconName} name */
  #shelfChip(filter, shelf, name) {
    const isOn = filter.shelf === shelf;
    return chip({ label: text.shelves[shelf].name, icon: name }, {
      "aria-pressed": String(isOn),
      onclick: () => this.#choose({ shelf: isOn ? "all" : shelf }),
    });
  }

  /** @param {Filter} filter @param {Tag[]} tags */
  #tagChips({ tag: chosen }, tags) {
    const common = tags.slice(0, MOST_CHIPS);
    const shown = chosen && !common.includes(chosen) ? [chosen, ...common] : common;
    const chips = shown.map((tag) =>
      chip({ label: text.tag(tag.name) }, {
        key: `tag/${tag.key}`,
        "aria-pressed": String(tag === chosen),
        onclick: () => this.#choose({ tag: tag === chosen ? null : tag }),
      })
    );
    const more = tags.length > MOST_CHIPS &&
      chip({ label: text.allTags, icon: "tag" }, { onclick: () => this.#openTags(tags) });
    return [chips, more];
  }

  /** Scrolls the chips so that the chosen tag is in sight. */
  revealTag() {
    const chosen = this.#box.input.closest(".finder")?.querySelectorAll("[aria-pressed=true]") ??
      [];
    [...chosen].at(-1)?.scrollIntoView({ block: "nearest", inline: "center" });
  }

  /** @param {Tag[]} tags */
  #openTags(tags) {
    const rows = tags.toSorted((a, b) => a.name.localeCompare(b.name)).map((tag) => {
      const run = () => {
        panel.close();
        this.#choose({ tag });
        this.revealTag();
      };
      const action = /** @type {const} */ ({ kind: "action", icon: "tag", run });
      return row({ key: tag.key, title: tag.name, detail: numeral(tag.count), action });
    });
    const body = () => section({ key: "tags", rows });
    const panel = openPanel({ title: text.allTags, height: "full", body });
  }
}
