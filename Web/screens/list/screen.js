import { button } from "../../ui/button.js";
import { drawn, h, render } from "../../ui/dom.js";
import { reorderable } from "../../ui/drag.js";
import { emptyState } from "../../ui/empty.js";
import { bringIntoView } from "../../ui/motion.js";
import { goTo } from "../../ui/navigation.js";
import { row } from "../../ui/row.js";
import { section } from "../../ui/section.js";
import { showToast, toasts } from "../../ui/toast.js";
import { words } from "../../words.js";
import { Vocabulary } from "../autocomplete/vocabulary.js";
import { mergeMenu } from "../items/merge.js";
import { Habits } from "../quick-add/habits.js";
import { QuickAdd } from "../quick-add/quick-add.js";
import { InstallSuggestion } from "../status/install.js";
import { parkedNotices } from "../status/parked.js";
import { plainHttpNotice } from "../status/plain-http.js";
import { questionNotice } from "../status/question.js";
import { connectionNotice } from "../status/status.js";
import { AddBar } from "./add-bar.js";
import { Arrivals } from "./arrivals.js";
import { bylines, hasNotesByPart } from "./authors.js";
import { openEditLine } from "./edit.js";
import { listHeader } from "./header.js";
import { TickedLines } from "./hiding.js";
import { differsFromTyped, LastReading } from "./reading.js";
import { headingText, sectionsOf } from "./sections.js";
import { ShownList } from "./shown.js";

/** @import { Session } from "../../session.js" */
/** @import { Store } from "../../sync/protocol.js" */
/** @import { MenuItem } from "../../ui/menu.js" */
/** @import { Line } from "./lines.js" */
/** @import { NewItem } from "./shown.js" */

const text = words.list;

/** @param {Line} line */
const keyOf = (line) => `line/${line.id}`;

export class ListScreen {
  #session;
  #root;
  #arrivals = new Arrivals();
  #reading = new LastReading();
  #install = new InstallSuggestion();
  #ticked;
  #addBar;
  #quickAdd;
  /** @type {ShownList | undefined} */
  #list;
  /** The lines of `#list` that are not hidden. @type {Line[]} */
  #visible = [];

  /** @param {Session} session @param {HTMLElement} root */
  constructor(session, root) {
    this.#session = session;
    this.#root = root;
    this.#ticked = new TickedLines(session.draw);
    const habits = new Habits(session);
    const vocabulary = new Vocabulary(session, habits);
    this.#addBar = new AddBar(
      (items, note) => this.#add(items, note),
      (typed) => vocabulary.complete(typed),
      session,
    );
    this.#quickAdd = new QuickAdd(session, habits, async (name) => {
      const error = await this.#add([{ text: name, asTyped: true }], "");
      if (error) showToast(error);
    });
  }

  /** @param {Store} store */
  draw(store) {
    const list = this.#list = new ShownList(this.#session, store);
    const visible = this.#ticked.visible(list.lines);
    this.#visible = [...visible];
    document.title = words.pageTitle(store.name);
    const done = list.lines.some((line) => line.checked) &&
      button({ label: text.done, look: "filled", icon: "tick" }, { onclick: () => list.finish() });
    render(
      this.#root,
      listHeader(this.#session, store, list.lines, this.#options()),
      h(
        "main",
        {
          key: `store/${store.id}`,
          class: "screen-body",
          ...reorderable((...to) => this.#move(...to)),
        },
        connectionNotice(this.#session),
        questionNotice(this.#session),
        parkedNotices(this.#session),
        plainHttpNotice(this.#session),
        visible.size > 0 ? this.#sections(list, visible) : nothingToShow(list),
      ),
      h(
        "footer",
        { class: "dock" },
        this.#install.view(this.#session, list.activity),
        toasts,
        this.#addBar.view(this.#quickAdd.view(store), done),
      ),
    );
    this.#arrivals.pointOut(this.#visible, (line) => drawn(this.#root, keyOf(line)));
    this.#reading.announce(this.#session);
  }

  /** @returns {MenuItem[]} */
  #options() {
    const label = this.#ticked.areHidden ? text.showTicked : text.hideTicked;
    return [{ kind: "action", icon: "eye", label, run: () => this.#ticked.toggle() }, {
      kind: "action",
      icon: "house",
      label: words.household.title,
      run: () => goTo("/household"),
    }];
  }

  /** @param {ShownList} list @param {Set<Line>} visible */
  #sections(list, visible) {
    const bylineOf = bylines(this.#session.view.rows, this.#session.view.member);
    return sectionsOf(list.lines).map(({ key, heading, lines }) => {
      const rows = lines.filter((line) => visible.has(line))
        .map((line) => this.#row(list, line, bylineOf(line)));
      return rows.length > 0 && section({ key, title: headingText(heading), rows });
    });
  }

  /** @param {ShownList} list @param {Line} line @param {string} byline */
  #row(list, line, byline) {
    const onToggle = () => {
      this.#arrivals.forget();
      if (this.#ticked.areHidden) this.#ticked.postpone();
      list.toggle(line);
    };
    return row({
      key: keyOf(line),
      title: line.name,
      note: [!hasNotesByPart(line) && line.note, byline].filter(Boolean).join(" · "),
      detail: line.amount,
      action: { kind: "check", checked: line.checked, onToggle },
      menu: { label: text.lineOptions(line.name), items: () => this.#lineMenu(list, line) },
    });
  }

  /** @param {ShownList} list @param {Line} line @returns {MenuItem[][]} */
  #lineMenu(list, line) {
    /** @type {MenuItem[]} */
    const moves = [];
    if (line.item !== this.#visible[0].item) {
      moves.push({
        kind: "action",
        icon: "up",
        label: text.moveUp,
        run: () => this.#step(line, -1),
      });
    }
    if (line.item !== this.#visible.at(-1)?.item) {
      const run = () => this.#step(line, 1);
      moves.push({ kind: "action", icon: "down", label: text.moveDown, run });
    }
    const edit = () => openEditLine(this.#session, list.store, line);
    /** @type {MenuItem[]} */
    const edits = [{ kind: "action", icon: "pencil", label: text.edit, run: edit }];
    if (line.needs.length === 1 && differsFromTyped(line.needs[0])) {
      const run = () => this.#session.submit([{ kind: "keepAsTyped", args: { id: line.id } }]);
      edits.push({ kind: "action", icon: "undo", label: words.cleanUp.keep, run });
    }
    return [
      edits,
      moves,
      mergeMenu(this.#session, line.item),
      [{ kind: "danger", icon: "bin", label: text.remove, run: () => list.remove(line) }],
    ];
  }

  /** Moves a line past the next item up or down.
   * @param {Line} line @param {1 | -1} direction */
  #step(line, direction) {
    let index = this.#visible.findIndex(({ id }) => id === line.id);
    while (this.#visible[index]?.item === line.item) index += direction;
    const passed = this.#visible[index];
    if (!passed) return;
    while (this.#visible[index + direction]?.item === passed.item) index += direction;
    this.#move(keyOf(line), index);
    const element = drawn(this.#root, keyOf(line));
    if (element) bringIntoView(element);
  }

  /** @param {string} key @param {number} index Among the visible lines. */
  #move(key, index) {
    const line = this.#visible.find((each) => keyOf(each) === key);
    const others = this.#visible.filter((each) => each !== line);
    if (line) this.#list?.move(line, others.slice(0, index), others.slice(index));
  }

  /** @param {NewItem[]} typed @param {string} note */
  async #add(typed, note) {
    const items = typed.map((item) => ({ id: this.#session.newId(), ...item }));
    const ids = items.map(({ id }) => id);
    this.#arrivals.expect(ids);
    this.#reading.expect(ids);
    return await this.#list?.add(items, note);
  }
}

/** @param {ShownList} list */
const nothingToShow = (list) =>
  list.lines.length === 0
    ? emptyState({ icon: "basket", title: text.emptyTitle, text: text.empty })
    : emptyState({ icon: "tick", title: text.allHiddenTitle, text: text.allHidden });
