import { recentIds } from "./recent.js";
import { readQuery } from "./terms.js";

/** @import { Card, Tag } from "./catalogue.js" */
/** @import { Search } from "./search.js" */

/** @typedef {"all" | "favourites" | "recent"} Shelf */
/** @typedef {{typed: string, shelf: Shelf, tag: Tag | null}} Choices */

/** What the book has been narrowed to. */
export class Filter {
  /** @param {Partial<Choices>} choices */
  constructor({ typed = "", shelf = "all", tag = null } = {}) {
    this.typed = typed;
    this.query = readQuery(typed);
    /** @type {Shelf} */
    this.shelf = shelf;
    this.tag = tag;
  }

  get isSearch() {
    return this.query.terms.length + this.query.tags.length > 0;
  }

  get hasChips() {
    return this.shelf !== "all" || this.tag !== null;
  }

  get showsAll() {
    return !this.isSearch && !this.hasChips;
  }

  /** @param {Search} search @returns {Card[]} */
  results(search) {
    const { catalogue } = search;
    const { tag } = this;
    const shelved = {
      all: () => catalogue.cards,
      favourites: () => catalogue.cards.filter(({ recipe }) => recipe.favourite),
      recent: () => recentIds().flatMap((id) => catalogue.get(id) ?? []),
    }[this.shelf]();
    return search.find(
      this.query,
      tag ? shelved.filter(({ tags }) => tags.includes(tag)) : shelved,
    );
  }
}
