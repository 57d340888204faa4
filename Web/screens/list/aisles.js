import { announce } from "../../ui/announce.js";
import { drawn, memo } from "../../ui/dom.js";
import { emptyState } from "../../ui/empty.js";
import { focusOn } from "../../ui/focus.js";
import { bringIntoView } from "../../ui/motion.js";
import { afterPaint } from "../../ui/paint.js";
import { row } from "../../ui/row.js";
import { section } from "../../ui/section.js";
import { words } from "../../words.js";
import { costOf } from "../prices/estimate.js";
import { currencyOf, formatMoney } from "../prices/money.js";
import { shows, showsAction } from "../settings/choices.js";
import { lineActions } from "./actions.js";
import { swapMarks } from "./amount.js";
import { Arrivals } from "./arrivals.js";
import { bylines, hasNotesByPart } from "./authors.js";
import { TickedLines } from "./hiding.js";
import { lineMenu } from "./line-menu.js";
import { headingText, sectionsOf } from "./sections.js";

/** @import { Session } from "../../session.js" */
/** @import { StockHints } from "../pantry/hints.js" */
/** @import { Line } from "./lines.js" */
/** @import { ShownList } from "./shown.js" */

const text = words.list;

/** In pixels, at the smallest text size. */
const LOWEST_ROW = 44;

/** @param {Line} line */
const keyOf = (line) => `line/${line.id}`;

/** The lines on the screen, under their headings: drawing, ticking, moving and finding them. */
export class Aisles {
  #session;
  #root;
  #hints;
  #arrivals = new Arrivals();
  /** @type {ShownList | undefined} */
  #list;
  /** The lines of `#list` that are not hidden. @type {Line[]} */
  visible = [];
  /** How many of them the last view holds. */
  drawnCount = 0;

  /** @param {Session} session @param {HTMLElement} root @param {StockHints} hints */
  constructor(session, root, hints) {
    this.#hints = hints;
    this.#session = session;
    this.#root = root;
    this.ticked = new TickedLines(session.draw);
  }

  /** @param {ShownList} list */
  view(list) {
    const visible = this.ticked.visible(list.lines);
    const isFirstDraw = !this.#list;
    this.#list = list;
    this.visible = [...visible];
    const shown = isFirstDraw ? this.#firstScreenful() : visible;
    this.drawnCount = shown.size;
    if (shown.size === 0) return nothingToShow(list);
    const rowOf = this.#rows(list);
    return sectionsOf(list.lines).map(({ key, heading, lines }) => {
      const rows = lines.filter((line) => shown.has(line)).map(rowOf);
      return rows.length > 0 && section({ key, title: headingText(heading), rows });
    });
  }

  /** @param {string[]} ids Of needs that this device is about to add. */
  expect(ids) {
    this.#arrivals.expect(ids);
  }

  pointOutArrivals() {
    this.#arrivals.pointOut(this.visible, (line) => this.elementOf(line));
  }

  /** @param {Line} line */
  elementOf(line) {
    return drawn(this.#root, keyOf(line));
  }

  /** The line that has the focus, on its checkbox or on its menu's button. */
  get focused() {
    return this.visible.find((line) => this.elementOf(line)?.contains(document.activeElement));
  }

  /** Puts the focus on the next line to get, or else on the screen's title. */
  focus() {
    const next = this.visible.find((line) => !line.checked) ?? this.visible[0];
    const element = next ? this.elementOf(next) : this.#root.querySelector("h1");
    if (!element) return;
    focusOn(element);
    bringIntoView(element);
  }

  /** @param {Line} line @param {1 | -1} direction */
  canStep(line, direction) {
    return line.item !== this.visible.at(direction < 0 ? 0 : -1)?.item;
  }

  /** Moves a line past the next item up or down.
   * @param {Line} line @param {1 | -1} direction */
  step(line, direction) {
    let index = this.visible.findIndex(({ id }) => id === line.id);
    if (index < 0) return;
    while (this.visible[index]?.item === line.item) index += direction;
    const passed = this.visible[index];
    if (!passed) return;
    while (this.visible[index + direction]?.item === passed.item) index += direction;
    this.drop(keyOf(line), index);
    announce((direction < 0 ? text.movedAbove : text.movedBelow)(line.name, passed.name));
    const element = this.elementOf(line);
    if (element) bringIntoView(element);
  }

  /** @param {string} key Of a row. @param {number} index Among the visible lines. */
  drop(key, index) {
    this.#withLine(key, (list, line) => {
      const others = this.visible.filter((each) => each !== line);
      list.move(line, others.slice(0, index), others.slice(index));
    });
  }

  /** What a start paints first. The lines below follow in the next frame. */
  #firstScreenful() {
    const lines = this.visible.slice(0, Math.ceil(screen.height / LOWEST_ROW));
    if (lines.length < this.visible.length) afterPaint().then(this.#session.draw);
    return new Set(lines);
  }

  /** A row is built only when something that it shows has changed.
   * @param {ShownList} list */
  #rows({ store, activity }) {
    const { rows, member } = this.#session.view;
    const [withPrices, withAmounts] = [shows("prices"), shows("amounts")];
    const currency = currencyOf(rows);
    const hasMenu = lineActions.some(({ id }) => showsAction(id));
    const bylineOf = bylines(rows, member);
    return (/** @type {Line} */ whole) => {
      const line = withAmounts ? whole : { ...whole, amount: "" };
      const { name, checked, amount } = line;
      const key = keyOf(line);
      const hint = this.#hints.forLine(line, activity === "shopping");
      const note = [!hasNotesByPart(line) && line.note, bylineOf(line), hint].filter(Boolean)
        .join(" · ");
      const cost = withPrices ? costOf(rows, store, whole) : undefined;
      return memo(key, [name, checked, amount, note, cost, currency, hasMenu], () =>
        row({
          key,
          title: name,
          note,
          detail: swapMarks(amount),
          subdetail: cost === undefined ? undefined : formatMoney(rows, cost),
          action: { kind: "check", checked, onToggle: () => this.#toggle(key) },
          menu: hasMenu
            ? { label: text.lineOptions(name), items: () => this.#menu(key) }
            : undefined,
        }));
    };
  }

  /** @param {string} key */
  #toggle(key) {
    this.#arrivals.forget();
    if (this.ticked.areHidden) this.ticked.postpone();
    this.#withLine(key, (list, line) => {
      const left = list.left + (line.checked ? 1 : -1);
      this.#session.paintTickFirst();
      list.toggle(line);
      announce(text.left(left));
      if (left === 0) {
        import("../../ui/confetti.js").then(({ celebrate }) => celebrate(), console.warn);
      }
    });
  }

  /** @param {string} key */
  #menu(key) {
    const session = this.#session;
    return this.#withLine(key, (list, line) => lineMenu({ session, list, aisles: this, line })) ??
      [];
  }

  /** A row outlives the draw that built it, so it finds its line anew.
   * @template T @param {string} key @param {(list: ShownList, line: Line) => T} use */
  #withLine(key, use) {
    const line = this.visible.find((each) => keyOf(each) === key);
    return this.#list && line && use(this.#list, line);
  }
}

/** @param {ShownList} list */
const nothingToShow = (list) =>
  list.lines.length === 0
    ? emptyState({ icon: "basket", title: text.emptyTitle, text: text.empty })
    : emptyState({ icon: "tick", title: text.allHiddenTitle, text: text.allHidden });
