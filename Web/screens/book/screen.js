import { h, render } from "../../ui/dom.js";
import { useShortcuts } from "../../ui/shortcuts.js";
import { toasts } from "../../ui/toast.js";
import { words } from "../../words.js";
import { book as text } from "../../words/book.js";
import { screenHeader } from "../shell/header.js";
import { parkedNotices } from "../status/parked.js";
import { questionNotice } from "../status/question.js";
import { connectionNotice } from "../status/status.js";
import { bookActions, bookShortcuts } from "./commands.js";
import { emptyBook, nothingFound } from "./empty.js";
import { Filter } from "./filter.js";
import { Finder } from "./finder.js";
import { Results } from "./results.js";
import { Search } from "./search.js";
import { topShelves } from "./shelves.js";

/** @import { Session } from "../../session.js" */
/** @import { Card } from "./catalogue.js" */
/** @import { Choices } from "./filter.js" */

/** Milliseconds for which reading the recipes' words may keep a keystroke waiting. */
const SLICE = 8;

// Both outlive a visit.
/** @type {Search | undefined} */
let lastSearch;
let filter = new Filter();

export class BookScreen {
  #session;
  #root;
  #search = lastSearch ??= new Search();
  #finder;
  #results;
  #visit = new AbortController();
  /** @type {number | undefined} */
  #frame;
  #isReading = false;

  /** @param {Session} session @param {HTMLElement} root */
  constructor(session, root) {
    this.#session = session;
    this.#root = root;
    this.#results = new Results(session, root, () => this.draw());
    this.#finder = new Finder(this.#choose, () => this.#results.focusFirst());
    const options = { capture: true, passive: true, signal: this.#visit.signal };
    root.addEventListener("scroll", () => this.#followSoon(), options);
    addEventListener("resize", () => this.#followSoon(), options);
    takeLinkedQuery();
    requestAnimationFrame(() => this.#finder.revealTag());
  }

  draw() {
    const session = this.#session;
    this.#search.follow(session.view.rows.table("recipe"));
    this.#readWords();
    const { cards, tags } = this.#search.catalogue;
    const found = this.#find();
    document.title = words.pageTitle(words.shell.recipes);
    render(
      this.#root,
      screenHeader(session, {
        title: words.shell.recipes,
        back: true,
        actions: bookActions(session),
        below: cards.length > 0 && [
          h("p", { class: "summary", role: "status" }, this.#count(found)),
          this.#finder.view(filter, tags),
        ],
      }),
      h(
        "main",
        {
          key: "book",
          class: "screen-body book",
          "aria-busy": !this.#search.isComplete && filter.isSearch && "true",
          onkeydown: (/** @type {KeyboardEvent} */ event) => this.#results.jump(event),
        },
        connectionNotice(session),
        questionNotice(session),
        parkedNotices(session),
        cards.length > 0 ? this.#contents(found) : emptyBook(session.view.syncedAt !== null),
      ),
      h("footer", { class: "dock bare" }, toasts),
    );
    useShortcuts("screen", bookShortcuts(session, () => this.#finder.focus()));
    this.#followSoon();
  }

  leave() {
    this.#visit.abort();
  }

  /** @param {Partial<Choices>} choices */
  #choose = (choices) => {
    filter = new Filter({ ...filter, ...choices });
    this.#results.startOver();
  };

  /** The benchmark reads the measure. */
  #find() {
    const start = performance.now();
    const found = filter.results(this.#search);
    performance.clearMeasures("search");
    performance.measure("search", { start });
    return found;
  }

  get #isFinal() {
    return this.#search.isComplete || filter.query.terms.length === 0;
  }

  /** @param {Card[]} found */
  #count(found) {
    const all = this.#search.catalogue.cards.length;
    if (filter.showsAll) return text.count(all);
    return this.#isFinal ? text.found(found.length, all) : text.searching;
  }

  /** @param {Card[]} found */
  #contents(found) {
    if (found.length === 0) return this.#isFinal && nothingFound(filter, this.#choose);
    const { catalogue } = this.#search;
    const shelves = filter.showsAll ? topShelves(this.#session, catalogue) : [];
    const title = shelves.length > 0 ? text.all : undefined;
    const { contested } = catalogue;
    return [shelves, this.#results.view(found, { title, terms: filter.query.terms, contested })];
  }

  /** In the frame, since the shell may yet scroll back to where the book was left. */
  #followSoon() {
    this.#frame ??= requestAnimationFrame(() => {
      this.#frame = undefined;
      if (!this.#visit.signal.aborted) this.#results.follow();
    });
  }

  /** An edit is taken in at once, and a whole book between keystrokes. */
  async #readWords() {
    if (this.#isReading) return;
    this.#isReading = true;
    this.#search.readOn(SLICE);
    const wasComplete = this.#search.isComplete;
    const { signal } = this.#visit;
    while (!this.#search.isComplete && !signal.aborted) {
      await nextTask();
      this.#search.readOn(SLICE);
    }
    this.#isReading = false;
    if (wasComplete || signal.aborted) return;
    performance.mark("recipes read");
    if (filter.isSearch) this.#session.draw();
  }
}

/** A timer would wait 4 ms each time. */
const nextTask = () =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    port2.postMessage(null);
  });

/** The query leaves the address, where coming back would undo what was typed since. */
function takeLinkedQuery() {
  const typed = new URLSearchParams(location.search).get("q");
  if (typed === null) return;
  filter = new Filter({ typed });
  history.replaceState(history.state, "", location.pathname);
}
