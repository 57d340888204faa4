import { whenShown } from "../../install/shown.js";
import { button, iconButton } from "../../ui/button.js";
import { h, render } from "../../ui/dom.js";
import { reorderable } from "../../ui/drag.js";
import { useShortcuts } from "../../ui/shortcuts.js";
import { showToast, toasts } from "../../ui/toast.js";
import { words } from "../../words.js";
import { Vocabulary } from "../autocomplete/vocabulary.js";
import { StockHints } from "../pantry/hints.js";
import { Habits } from "../quick-add/habits.js";
import { QuickAdd } from "../quick-add/quick-add.js";
import { shows } from "../settings/choices.js";
import { setPrintable } from "../sharing/print.js";
import { InstallSuggestion } from "../status/install.js";
import { parkedNotices } from "../status/parked.js";
import { plainHttpNotice } from "../status/plain-http.js";
import { questionNotice } from "../status/question.js";
import { connectionNotice } from "../status/status.js";
import { AddBar } from "./add-bar.js";
import { Aisles } from "./aisles.js";
import { hasCompany, optionsMenu, sayAtShop, shortcuts } from "./commands.js";
import { DropZone } from "./drop.js";
import { listHeader } from "./header.js";
import { Newsreader } from "./newsreader.js";
import { LastReading } from "./reading.js";
import { ShownList } from "./shown.js";

/** @import { Session } from "../../session.js" */
/** @import { Store } from "../../sync/protocol.js" */
/** @import { TodaysMeal } from "../plan/today.js" */
/** @import { NewItem } from "./shown.js" */

/** With more lines than this, those out of sight are not laid out. */
const LONG = 50;
const MAY_BE_BARCODE = /^[\d -]{8,}$/;

export class ListScreen {
  #session;
  #root;
  #reading = new LastReading();
  #install = new InstallSuggestion();
  #newsreader = new Newsreader();
  #habits;
  #aisles;
  #addBar;
  #quickAdd;
  #dropZone;
  /** @type {ShownList | undefined} */
  #list;
  /** Its code and its rows come once the list is on show.
   * @type {TodaysMeal | "loading" | undefined} */
  #meal;

  /** @param {Session} session @param {HTMLElement} root */
  constructor(session, root) {
    this.#session = session;
    this.#root = root;
    const hints = new StockHints(session);
    this.#aisles = new Aisles(session, root, hints);
    this.#habits = new Habits(session);
    const vocabulary = new Vocabulary(session, this.#habits);
    this.#addBar = new AddBar(
      (items, note) => this.#addTyped(items, note),
      (typed) => vocabulary.complete(typed).map((it) => ({ ...it, note: hints.forName(it.name) })),
      session,
    );
    this.#quickAdd = new QuickAdd(session, this.#habits, async (name) => {
      const error = await this.#add([{ text: name, asTyped: true }], "");
      if (error) showToast(error);
    });
    this.#dropZone = new DropZone(session.draw, (items) => this.#add(items, "", "undoable"));
  }

  /** @param {Store} store */
  draw(store) {
    const session = this.#session;
    const list = this.#list = new ShownList(session, store);
    const parts = { list, aisles: this.#aisles, addBar: this.#addBar, quickAdd: this.#quickAdd };
    const title = words.pageTitle(store.name);
    if (document.title !== title) document.title = title;
    this.#habits.follow(store);
    render(
      this.#root,
      listHeader(session, list, () => optionsMenu(session, parts)),
      this.#main(list),
      this.#dock(list),
      this.#dropZone.view(),
    );
    useShortcuts("screen", shortcuts(session, parts));
    setPrintable({ store, lines: list.lines });
    this.#aisles.pointOutArrivals();
    this.#reading.announce(session);
    this.#newsreader.follow(session.view, store);
  }

  leave() {
    setPrintable();
    this.#newsreader.stop();
  }

  /** @param {ShownList} list */
  #main(list) {
    const lines = this.#aisles.view(list);
    return h(
      "main",
      {
        key: `store/${list.store.id}`,
        class: `screen-body lines ${this.#aisles.drawnCount > LONG ? "long" : ""}`,
        ...reorderable((key, index) => this.#aisles.drop(key, index)),
        ...this.#dropZone.props,
      },
      connectionNotice(this.#session),
      questionNotice(this.#session),
      parkedNotices(this.#session),
      plainHttpNotice(this.#session),
      lines,
    );
  }

  /** @param {ShownList} list */
  #dock(list) {
    const done = list.ticked.length > 0 &&
      button({ label: words.list.done, look: "filled", icon: "tick" }, {
        onclick: () => list.finish(),
      });
    // The two share the room: one is for arriving, the other for leaving.
    const atShop = !done && hasCompany(this.#session) &&
      iconButton({ label: words.list.atShop, look: "tinted", icon: "megaphone" }, {
        key: "atShop",
        id: "list-at-shop",
        "aria-haspopup": "dialog",
        onclick: () => sayAtShop(list.store),
      });
    /** Shortcuts rest while one types, so there is a key to stop. @param {KeyboardEvent} event */
    const onkeydown = ({ key, defaultPrevented, isComposing }) => {
      if (key === "Escape" && !defaultPrevented && !isComposing) this.#aisles.focus();
    };
    return h(
      "footer",
      { class: "dock", onkeydown },
      this.#install.view(this.#session, list.activity),
      toasts,
      this.#addBar.view(shows("quickAdd") && this.#quickAdd.view(list.store), [
        atShop,
        shows("plan") && this.#mealChip(),
        done,
      ]),
    );
  }

  /** @param {NewItem[]} typed @param {string} note */
  async #addTyped(typed, note) {
    if (!typed.some(({ text }) => MAY_BE_BARCODE.test(text))) return this.#add(typed, note);
    const items = await import("../barcodes/typed.js")
      .then(({ withProducts }) => withProducts(this.#session, typed), () => words.codeMissing);
    return typeof items === "string" ? items : this.#add(items, note);
  }

  #mealChip() {
    if (typeof this.#meal === "object") return this.#meal.view();
    if (!this.#meal) this.#loadMeal();
  }

  /** If there is no signal for the code, the next draw tries again. */
  async #loadMeal() {
    this.#meal = "loading";
    await whenShown();
    const module = await import("../plan/today.js").catch(() => {});
    this.#meal = module ? new module.TodaysMeal(this.#session) : undefined;
  }

  /** @param {NewItem[]} typed @param {string} note @param {"undoable"} [manner] */
  async #add(typed, note, manner) {
    const items = typed.map((item) => ({ id: this.#session.newId(), ...item }));
    const ids = items.map(({ id }) => id);
    this.#aisles.expect(ids);
    this.#reading.expect(ids);
    return await this.#list?.add(items, note, manner);
  }
}
