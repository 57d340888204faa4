import { h, render } from "../../ui/dom.js";
import { emptyState } from "../../ui/empty.js";
import { focusOn } from "../../ui/focus.js";
import { row } from "../../ui/row.js";
import { SearchBox } from "../../ui/search-box/search-box.js";
import { section } from "../../ui/section.js";
import { useShortcuts } from "../../ui/shortcuts.js";
import { toasts } from "../../ui/toast.js";
import { scrollerOf } from "../../ui/viewport.js";
import { words } from "../../words.js";
import { guideWords as text } from "../../words/guide.js";
import { marked } from "../book/excerpt.js";
import { readQuery } from "../book/terms.js";
import { screenHeader } from "../shell/header.js";
import { search } from "./search.js";
import { addressOf, chaptersOf, loadGuide } from "./text.js";

/** @import { Session } from "../../session.js" */
/** @import { Term } from "../book/terms.js" */
/** @import { Found } from "./search.js" */
/** @import { Guide } from "./text.js" */

/** Outlives a visit, so that Back from a result leads to the others. */
let typed = "";

export async function loadContents() {
  return ContentsScreen.bind(null, await loadGuide());
}

/** The guide's chapters, or the sections that a search finds. */
class ContentsScreen {
  #guide;
  #session;
  #root;
  #box;

  /** @param {Guide} guide @param {Session} session @param {HTMLElement} root */
  constructor(guide, session, root) {
    this.#guide = guide;
    this.#session = session;
    this.#root = root;
    const body = () => root.querySelector("main") ?? root;
    this.#box = new SearchBox({
      label: text.search,
      clearLabel: text.clearSearch,
      goToResults: () => focusOn(body()),
      onType(now) {
        typed = now;
        session.draw();
        scrollerOf(body()).scrollTo(0, 0);
      },
    });
  }

  draw() {
    const { terms } = readQuery(typed);
    const found = terms.length > 0 ? search(this.#guide, terms) : undefined;
    document.title = words.pageTitle(words.shell.guide);
    render(
      this.#root,
      screenHeader(this.#session, {
        title: words.shell.guide,
        back: true,
        below: [
          h("div", { class: "guide-search", role: "search" }, this.#box.view(typed)),
          h("p", { class: "spoken", role: "status" }, found && text.found(found.length)),
        ],
      }),
      h(
        "main",
        { key: "guide", class: "screen-body guide" },
        found ? results(found, terms) : this.#parts(),
      ),
      h("footer", { class: "dock bare" }, toasts),
    );
    useShortcuts("screen", [{ key: "/", label: text.search, run: () => this.#box.focus() }]);
  }

  #parts() {
    const all = chaptersOf(this.#guide);
    return this.#guide.parts.map(({ title, chapters }) =>
      section({
        key: title,
        title,
        rows: chapters.map((chapter) => {
          const number = String(all.indexOf(chapter) + 1);
          const mark = h("span", { class: "chapter-number", "aria-hidden": "true" }, number);
          return row({
            key: `chapter/${chapter.id}`,
            title: chapter.title,
            note: chapter.summary,
            action: { kind: "link", mark, href: addressOf(chapter) },
          });
        }),
      })
    );
  }
}

/** @param {Found[]} found @param {Term[]} terms */
function results(found, terms) {
  if (found.length === 0) return emptyState({ icon: "search", ...text.none });
  const rows = found.map(({ chapter, section, excerpt }) => {
    const href = addressOf(chapter, section);
    return row({
      key: href,
      title: marked(
        section.title ? text.place(chapter.title, section.title) : chapter.title,
        terms,
      ),
      note: marked(excerpt, terms),
      action: { kind: "link", icon: "text", href },
    });
  });
  return section({ key: "found", title: text.found(found.length), rows });
}
