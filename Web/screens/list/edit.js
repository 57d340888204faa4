import { limits } from "../../sync/protocol.js";
import { button } from "../../ui/button.js";
import { h } from "../../ui/dom.js";
import { lengthError, nameError, selectField, textField } from "../../ui/field.js";
import { openSheet } from "../../ui/sheet.js";
import { words } from "../../words.js";
import { PriceField } from "../prices/field.js";
import { shows } from "../settings/choices.js";
import { amountError, joinAmount, splitAmount, unitList } from "./amount.js";
import { authors } from "./authors.js";
import { keepDraft } from "./draft.js";
import { differsFromTyped } from "./reading.js";
import { offerRestore } from "./shown.js";

/** @import { Intent } from "../../features.js" */
/** @import { Session } from "../../session.js" */
/** @import { Need, Store } from "../../sync/protocol.js" */
/** @import { Form, Values } from "../../ui/sheet.js" */
/** @import { Line } from "./lines.js" */

const text = words.edit;
const UNITS = "edit-units";

/** @param {Session} session @param {Store} store @param {Line} line */
export function openEditLine(session, store, line) {
  const editor = new Editor(session, store, line);
  openSheet({
    title: text.title,
    content: (form) => editor.view(form),
    confirm: { label: words.save, look: "filled" },
    onConfirm: (value) => editor.save(value),
  });
  keepDraft(line.id);
}

/** A line's name, price and category, and each of its parts. Every action also saves what was typed. */
class Editor {
  #session;
  #store;
  #line;
  #price;

  /** @param {Session} session @param {Store} store @param {Line} line */
  constructor(session, store, line) {
    this.#price = shows("prices") ? new PriceField(session.view.rows, store, line) : undefined;
    this.#session = session;
    this.#store = store;
    this.#line = line;
  }

  /** @param {Form} form */
  view(form) {
    const { name, category, needs } = this.#line;
    const categories = Object.entries(words.categories).map(([value, label]) => ({ value, label }));
    return [
      textField(text.name, { name: "name", value: name }),
      h(
        "div",
        { class: "pair" },
        selectField(text.category, {
          name: "category",
          value: category ?? "",
          options: category
            ? categories
            : [{ value: "", label: words.list.unsorted }, ...categories],
        }),
        this.#price?.view(needs.length > 1 ? text.priceOfAll : words.prices.price),
      ),
      needs.map((need) => this.#part(need, form)),
      unitList(UNITS),
    ];
  }

  /** Resolves with what is wrong, if anything.
   * @param {Values} value @param {(edits: Intent[]) => Intent[]} adding */
  async save(value, adding = (edits) => edits) {
    const line = this.#line;
    const edits = line.needs.map((need) => ({ id: need.id, fields: changed(line, need, value) }));
    // The price on show is that of the amount on show.
    const price = this.#price?.read(value("price"), edits.some(({ fields }) => "amount" in fields));
    const error = nameError(value("name"), limits.textCharacters) ?? price?.error ??
      line.needs.map((need) => amountError(amountFields(need, value))).find(Boolean) ??
      edits.flatMap(({ fields }) => Object.values(fields))
        .map((typed) => lengthError(typed, limits.textCharacters)).find(Boolean);
    const intents = adding(
      edits.filter(({ fields }) => Object.keys(fields).length > 0).map(({ id, fields }) => ({
        kind: "editItem",
        args: { id, ...fields, shown: line.needs[0].state },
      })),
    );
    // The name of a need that the server has not read yet still holds its amount.
    const isUnread = line.needs.length === 1 && line.needs[0].item === null;
    if (isUnread && value("name") !== line.name) {
      intents.push({ kind: "cleanUp", args: { id: line.id } });
    }
    // These two last, so that they stick to the item and the amount that the line has now.
    intents.push(...price?.intents ?? []);
    const category = value("category");
    if (category && category !== line.category) {
      intents.push({ kind: "setCategory", args: { id: line.id, category } });
    }
    if (error || intents.length === 0) return error;
    return await this.#session.submit(intents) ? undefined : words.notSaved;
  }

  /** @param {Need} need @param {Form} form */
  #part(need, form) {
    const { rows, member } = this.#session.view;
    const { quantity, unit } = splitAmount(need.amount ?? "");
    const source = need.recipeTitle
      ? text.addedFor(need.recipeTitle)
      : text.addedAs(need.text, authors(rows, member)(need));
    return h(
      "fieldset",
      { class: "need" },
      h("legend", { dir: "auto" }, source),
      shows("amounts") &&
        h(
          "div",
          { class: "pair" },
          textField(words.amount.quantity, {
            name: `quantity/${need.id}`,
            value: quantity,
            inputmode: "decimal",
          }),
          textField(words.amount.unit, {
            name: `unit/${need.id}`,
            value: unit,
            list: UNITS,
            autocapitalize: "none",
          }),
        ),
      textField(text.note, { name: `note/${need.id}`, value: need.note ?? "" }),
      h("div", { class: "part-actions" }, this.#actions(need, form)),
    );
  }

  /** @param {Need} need @param {Form} form */
  #actions(need, form) {
    const { id } = need;
    const isAlone = this.#line.needs.length === 1;
    /** @param {string} label @param {(value: Values) => Promise<string | undefined>} run */
    const action = (label, run) =>
      button({ label, look: "plain" }, { onclick: () => form.confirm(run) });
    /** @param {string} label @param {"keepAsTyped" | "cleanUp"} kind */
    const reread = (label, kind) =>
      action(label, (value) => this.save(value, (edits) => [...edits, { kind, args: { id } }]));
    return [
      differsFromTyped(need) && reread(words.cleanUp.keep, "keepAsTyped"),
      // A name stands for all parts, each of which would get the amount in it.
      isAlone && reread(words.cleanUp.action, "cleanUp"),
      !isAlone && action(text.removePart, (value) => this.#remove(need, value)),
    ];
  }

  /** @param {Need} need @param {Values} value */
  async #remove(need, value) {
    const { id, stamp } = need;
    const error = await this.save(value, (edits) => [
      // An edit would bring it back.
      ...edits.filter((edit) => edit.kind === "editItem" && edit.args.id !== id),
      { kind: "remove", args: { needs: [{ id, seen: stamp }] } },
    ]);
    if (error) return error;
    offerRestore(this.#session, this.#store, need.text, [need]);
  }
}

/** As they were, if they are hidden. @param {Need} need @param {Values} value */
const amountFields = ({ id, amount }, value) =>
  shows("amounts")
    ? { quantity: value(`quantity/${id}`), unit: value(`unit/${id}`) }
    : splitAmount(amount ?? "");

/** Only what differs from what the sheet opened with, so that another person's edit to another
 * field survives.
 * @param {Line} line @param {Need} need @param {Values} value
 * @returns {Record<string, string>} */
function changed(line, need, value) {
  const fields = [
    ["name", value("name"), line.name],
    ["amount", joinAmount(amountFields(need, value)), joinAmount(splitAmount(need.amount ?? ""))],
    ["note", value(`note/${need.id}`), need.note ?? ""],
  ];
  return Object.fromEntries(fields.filter(([, typed, before]) => typed !== before));
}
