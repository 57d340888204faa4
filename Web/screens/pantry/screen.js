import { button, iconButton } from "../../ui/button.js";
import { drawn, h, memo, render } from "../../ui/dom.js";
import { emptyState } from "../../ui/empty.js";
import { openMenu } from "../../ui/menu.js";
import { section } from "../../ui/section.js";
import { useShortcuts } from "../../ui/shortcuts.js";
import { toasts, undoLast } from "../../ui/toast.js";
import { words } from "../../words.js";
import { pantry as text } from "../../words/pantry.js";
import { openIdeas } from "../kitchen/ideas.js";
import { action } from "../list/line-menu.js";
import { today } from "../plan/days.js";
import { shows } from "../settings/choices.js";
import { screenHeader } from "../shell/header.js";
import { parkedNotices } from "../status/parked.js";
import { questionNotice } from "../status/question.js";
import { connectionNotice } from "../status/status.js";
import { PantryBar } from "./bar.js";
import { openGuesses } from "./guesses.js";
import { Hold } from "./hold.js";
import { openRules } from "./rules-sheet.js";
import { matching, shelvesOf } from "./shelves.js";
import { stockRow } from "./stock-row.js";
import { stockKey, stockOf } from "./stock.js";

/** @import { Session } from "../../session.js" */
/** @import { Day } from "../plan/days.js" */
/** @import { Shelf } from "./shelves.js" */
/** @import { Stock } from "./stock.js" */

/** With more rows than this, those out of sight are not laid out. */
const LONG = 50;

export class PantryScreen {
  #session;
  #root;
  #bar;
  #hold;
  /** As last drawn. @type {{shelves: Shelf[], guesses: number}} */
  #layout = { shelves: [], guesses: 0 };

  /** @param {Session} session @param {HTMLElement} root */
  constructor(session, root) {
    this.#session = session;
    this.#root = root;
    this.#hold = new Hold(session.draw);
    this.#bar = new PantryBar(session, () => {
      this.#hold.release();
      session.draw();
    });
  }

  draw() {
    const session = this.#session;
    const { rows } = session.view;
    const now = today();
    const all = [...stockOf(rows).values()];
    const { shelves, guesses } = this.#layout = this.#hold.held ?? {
      shelves: shelvesOf(all.filter(matching(rows, this.#bar.typed)), now),
      guesses: all.filter(({ isGuess }) => isGuess).length,
    };
    const count = shelves.reduce((sum, { stocks }) => sum + stocks.length, 0);
    const empty = this.#bar.typed ? text.noMatch : text.empty;
    document.title = words.pageTitle(words.shell.pantry);
    render(
      this.#root,
      this.#header(this.#bar.typed ? text.found(count, all.length) : text.count(count), guesses),
      h(
        "main",
        { key: "pantry", class: `screen-body pantry lines ${count > LONG ? "long" : ""}` },
        connectionNotice(session),
        questionNotice(session),
        parkedNotices(session),
        shelves.filter(({ stocks }) => stocks.length > 0)
          .map((shelf, index) => this.#shelf(shelf, now, index === 0)),
        count === 0 && emptyState({ icon: "jar", ...empty }),
      ),
      h("footer", { class: "dock" }, toasts, this.#bar.view()),
    );
    useShortcuts("screen", [
      { key: "a", label: text.bar.submit, run: () => this.#bar.focus() },
      { key: "/", label: text.bar.search, run: () => this.#bar.focus() },
      { key: "u", label: words.undo, run: undoLast },
    ]);
  }

  leave() {
    this.#hold.release();
  }

  /** @param {string} summary @param {number} guesses */
  #header(summary, guesses) {
    const session = this.#session;
    const check = () => openGuesses(session);
    const menu = () => [
      [
        ...shows("recipes") ? [action("pot", text.ideas, () => openIdeas(session))] : [],
        ...guesses > 0 ? [action("tick", text.guesses.check(guesses), check)] : [],
        action("barcode", text.bar.scan, this.#bar.scan),
      ],
      [action("gear", text.rules.title, () => openRules(session))],
    ];
    return screenHeader(session, {
      title: words.shell.pantry,
      actions: iconButton({ label: text.options, look: "plain", icon: "more" }, {
        "aria-haspopup": "menu",
        onclick: (/** @type {Event} */ event) => openMenu(event, text.options, menu()),
      }),
      below: h(
        "div",
        { class: "with-accessory pantry-summary" },
        h("p", { class: "summary", role: "status" }, summary),
        guesses > 0 &&
          button({ label: text.guesses.check(guesses), look: "plain" }, { onclick: check }),
      ),
    });
  }

  /** @param {Shelf} shelf @param {Day} now @param {boolean} isFirst */
  #shelf({ id, stocks }, now, isFirst) {
    return section({
      key: `shelf/${id}`,
      title: id === "soon" ? text.useSoon : text.places[id],
      accessory: isFirst && shows("recipes") &&
        button({ label: text.ideas, look: "plain" }, { onclick: () => openIdeas(this.#session) }),
      rows: stocks.map((stock) => this.#row(stock, now)),
    });
  }

  /** A row is built only when one of its batches has changed.
   * @param {Stock} placed It may be out of date, while the rows are held. @param {Day} now */
  #row(placed, now) {
    const { rows } = this.#session.view;
    const { held } = this.#hold;
    const batch = held && rows.get("batch", placed.batches[0].id);
    const live = held ? stockOf(rows).get(batch ? stockKey(rows, batch) : placed.key) : placed;
    const stock = live ?? placed;
    const key = `stock/${placed.key}`;
    const height = held?.heights.get(key);
    const onStep = () => {
      const height = drawn(this.#root, key)?.getBoundingClientRect().height ?? 0;
      this.#hold.keep(this.#layout, key, height);
    };
    return memo(key, [stock.key, stock.name, now, height, !live, ...stock.batches], () => {
      const view = stockRow(this.#session, key, { stock, isOut: !live, now, onStep });
      return { ...view, props: { ...view.props, "--held": height && `${height}px` } };
    });
  }
}
