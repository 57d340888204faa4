import { button, iconButton } from "../../ui/button.js";
import { h, render } from "../../ui/dom.js";
import { emptyState } from "../../ui/empty.js";
import { focusOn } from "../../ui/focus.js";
import { goBack } from "../../ui/navigation.js";
import { section } from "../../ui/section.js";
import { clearToast, toasts } from "../../ui/toast.js";
import { words } from "../../words.js";
import { ShownList } from "../list/shown.js";
import { keepAwake } from "./awake.js";
import { NextLines } from "./next.js";
import { PastItems } from "./past.js";

/** @import { Session } from "../../session.js" */
/** @import { Store } from "../../sync/protocol.js" */

const text = words.glance;

/** The list for one hand or a watch: the next few lines, very large, and every control below. */
export class GlanceScreen {
  #session;
  #root;
  #next;
  #past;
  #visit = new AbortController();
  /** @type {"next" | "past"} */
  #showing = "next";

  /** @param {Session} session @param {HTMLElement} root */
  constructor(session, root) {
    this.#session = session;
    this.#root = root;
    this.#next = new NextLines(session);
    this.#past = new PastItems(session);
    // On a watch, one from the list would cover the first line.
    clearToast();
    keepAwake(this.#visit.signal);
  }

  /** @param {Store} store */
  draw(store) {
    const list = new ShownList(this.#session, store);
    const hadFocus = this.#root.contains(document.activeElement);
    document.title = words.pageTitle(text.title);
    this.#past.follow(store);
    render(
      this.#root,
      h(
        "header",
        { class: "screen-header glance" },
        this.#session.quietLine.element,
        h("h1", {}, words.list.toGet(list.left), " ", h("small", { dir: "auto" }, store.name)),
        h("progress", {
          "aria-label": words.list.progress,
          max: list.lines.length || 1,
          value: list.ticked.length,
        }),
      ),
      h(
        "main",
        { key: `glance/${this.#showing}`, class: `screen-body glance ${this.#showing}` },
        this.#showing === "next" ? this.#nextLines(list) : this.#pastItems(list),
      ),
      h("footer", { class: "dock glance" }, toasts, this.#controls(list)),
    );
    // The last line has given way to Done shopping, or that to nothing.
    if (hadFocus && document.activeElement === document.body) focusOn(this.#root);
  }

  leave() {
    this.#visit.abort();
    this.#next.release();
  }

  /** @param {ShownList} list */
  #nextLines(list) {
    const rows = this.#next.rows(list);
    if (rows.length > 0) return section({ key: "next", rows });
    if (list.lines.length === 0) return emptyState({ icon: "basket", title: text.empty });
    return [
      emptyState({ icon: "tick", title: text.allTicked }),
      button({ label: words.list.done, look: "filled" }, { onclick: () => list.finish() }),
    ];
  }

  /** @param {ShownList} list */
  #pastItems(list) {
    const rows = this.#past.rows(list);
    return rows.length > 0
      ? section({ key: "past", title: text.past, rows })
      : emptyState({ icon: "clock", title: words.quickAdd.nothingBoughtTitle });
  }

  /** @param {ShownList} list */
  #controls(list) {
    const last = this.#next.lastTicked(list);
    const isPast = this.#showing === "past";
    const undo = () => {
      this.#next.release();
      if (last) list.toggle(last);
    };
    /** @param {"next" | "past"} showing */
    const show = (showing) => {
      this.#showing = showing;
      this.#session.draw();
    };
    return [
      iconButton({ label: isPast ? text.next : text.leave, look: "tinted", icon: "back" }, {
        onclick: () => isPast ? show("next") : goBack(),
      }),
      iconButton(
        { label: last ? text.untick(last.name) : text.undo, look: "tinted", icon: "undo" },
        {
          "aria-disabled": String(!last),
          onclick: undo,
        },
      ),
      iconButton({ label: text.past, look: isPast ? "filled" : "tinted", icon: "plus" }, {
        "aria-pressed": String(isPast),
        onclick: () => show(isPast ? "next" : "past"),
      }),
    ];
  }
}
