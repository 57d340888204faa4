// The search box, and the chips under it.

import { iconButton } from "../../ui/button.js";
import { chip, chipRow } from "../../ui/chip.js";
import { create, h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { openPanel } from "../../ui/panel.js";
import { row } from "../../ui/row.js";
import { section } from "../../ui/section.js";
import { book as text } from "../../words/book.js";
import { numeral } from "../../words/grammar.js";

/** @import { IconName } from "../../ui/icons.js" */
/** @import { Tag } from "./catalogue.js" */
/** @import { Choices, Filter, Shelf } from "./filter.js" */

const MOST_CHIPS = 12;

export class Finder {
  #input;
  #choose;

  /** @param {(choices: Partial<Choices>) => void} choose @param {() => void} goToResults */
  constructor(choose, goToResults) {
    this.#choose = choose;
    this.#input = create("input", {
      type: "search",
      "aria-label": text.search,
      placeholder: text.searchHint,
      autocomplete: "off",
      autocapitalize: "none",
      autocorrect: "off",
      spellcheck: "false",
      enterkeyhint: "search",
      dir: "auto",
      oninput: () => choose({ typed: this.#input.value }),
      onkeydown: (/** @type {KeyboardEvent} */ event) => {
        if (event.isComposing || !["Enter", "ArrowDown", "Escape"].includes(event.key)) return;
        event.preventDefault();
        if (event.key === "Escape" && this.#input.value) choose({ typed: "" });
        else goToResults();
      },
    });
  }

  focus() {
    this.#input.focus();
    this.#input.select();
  }

  /** @param {Filter} filter @param {Tag[]} tags The commonest first. */
  view(filter, tags) {
    if (this.#input.value !== filter.typed) this.#input.value = filter.typed;
    const clear = iconButton({ label: text.clearSearch, look: "plain", icon: "close" }, {
      onclick: () => {
        this.focus();
        this.#choose({ typed: "" });
      },
    });
    return h(
      "div",
      { class: "finder", role: "search" },
      h("div", { class: "search-box" }, icon("search"), this.#input, filter.typed && clear),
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
    const chosen = this.#input.closest(".finder")?.querySelectorAll("[aria-pressed=true]") ?? [];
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
