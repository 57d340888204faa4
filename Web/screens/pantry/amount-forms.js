// Using any amount of an item, and correcting how much there is.

import { h } from "../../ui/dom.js";
import { selectField, textField } from "../../ui/field.js";
import { openSheet } from "../../ui/sheet.js";
import { showToast } from "../../ui/toast.js";
import { words } from "../../words.js";
import { pantry } from "../../words/pantry.js";
import { swapMarks } from "../list/amount.js";
import { showScale, valueOf } from "../recipes/fractions.js";
import { amountText, countable, offerUndo } from "./commands.js";
import { batchIds } from "./lots.js";
import { compare, minus, plus } from "./counts.js";
import { convert, held, showQuantity } from "./quantities.js";
import { draw, leftOf } from "./stock.js";
import { COMMON_UNITS, readCount } from "./typed.js";
import { isUncounted } from "./unread.js";

/** @import { Intent } from "../../features.js" */
/** @import { Supply } from "./commands.js" */
/** @import { Batch, Quantity } from "./rows.js" */

/** @typedef {Omit<Quantity, "count">} Unit */

const { forms: text, errors } = pantry;

/** Things of no known size can still be counted. @param {Batch} batch @returns {Batch} */
const counted = (batch) => ({ ...batch, quantity: batch.quantity ?? { count: "1", unit: null } });

/** @param {Unit} unit */
const labelOf = ({ unit, pack }) =>
  [pack && showQuantity(pack), unit].filter(Boolean).join(" ") || text.each;

/** The batches' own units, then the common ones that they convert to.
 * @param {Batch[]} batches @param {boolean} [orAny] @returns {Unit[]} */
function unitsOf(batches, orAny) {
  const own = batches.flatMap((batch) => counted(batch).quantity ?? []);
  const common = COMMON_UNITS.map((unit) => ({ unit }))
    .filter((unit) => orAny || own.some((each) => convert(each, unit)));
  return [...new Map([...own, ...common].map((unit) => [labelOf(unit), unit])).values()];
}

/** How much of them converts to the unit. @param {Batch[]} batches @param {Unit} unit */
const totalIn = (batches, unit) =>
  batches.reduce((sum, batch) => plus(sum, convert(leftOf(counted(batch)), unit) ?? "0"), "0");

/** @param {string} count */
function typable(count) {
  const value = valueOf(count);
  return Number(value.toFixed(4)) === value ? swapMarks(String(value)) : showScale(count);
}

/** @param {{title: string, label: string, confirm: string, batches: Batch[], units: Unit[],
 *   value?: string, save: (quantity: Quantity) => Promise<string | undefined>}} form */
function openAmountForm({ title, label, confirm, batches, units, value, save }) {
  const options = units.map((unit, index) => ({ value: String(index), label: labelOf(unit) }));
  /** @param {Event} event */
  const onfocus = ({ target }) => /** @type {HTMLInputElement} */ (target).select();
  openSheet({
    title,
    content: [
      h(
        "div",
        { class: "amount-and-unit" },
        textField(label, { name: "count", value, inputmode: "decimal", onfocus }),
        selectField(text.unit, { name: "unit", value: "0", options }),
      ),
      h("p", { class: "hint" }, text.inStock(amountText(batches))),
    ],
    confirm: { label: confirm, look: "filled" },
    async onConfirm(typed) {
      const read = readCount(typed("count"));
      return "error" in read
        ? read.error
        : await save({ ...units[Number(typed("unit"))], ...read });
    },
  });
}

/** @param {Supply} supply */
export function openUse(supply) {
  if (supply.stock && countable(supply.batches).length === 0) return;
  openAmountForm({
    title: text.use(supply.name),
    label: text.used,
    confirm: text.take,
    batches: supply.batches,
    units: unitsOf(supply.batches),
    async save(quantity) {
      if (quantity.count === "0") return errors.zero;
      const batches = supply.batches.filter((batch) => !isUncounted(batch));
      const draws = draw(batches.map(counted), quantity);
      if (!draws) return errors.gone;
      const count = totalIn(batches, quantity);
      if (compare(quantity.count, count) > 0) {
        return errors.tooMuch(showQuantity({ ...quantity, count }));
      }
      const isSaved = await supply.use(draws, pantry.done.used(showQuantity(quantity)));
      return isSaved ? undefined : words.notSaved;
    },
  });
}

/** @param {Supply} supply @param {Batch[]} lot */
export function openCorrection(supply, lot) {
  if (lot.some(isUncounted)) return showToast(errors.uncounted);
  const units = unitsOf(lot, lot.every(({ quantity }) => !quantity));
  const ids = batchIds(lot);
  openAmountForm({
    title: text.correct(supply.name),
    label: text.left,
    confirm: words.save,
    batches: lot,
    units,
    value: typable(totalIn(lot, units[0])),
    async save(quantity) {
      const batches = supply.batches.filter(({ id }) => ids.includes(id));
      if (batches.length === 0) return errors.gone;
      return await correct(supply, batches, quantity) ? undefined : words.notSaved;
    },
  });
}

/** By the difference, so that what another phone uses meanwhile still counts. Resolves with whether
 * it was stored.
 * @param {Supply} supply @param {Batch[]} lot @param {Quantity} quantity */
async function correct(supply, lot, quantity) {
  const message = pantry.done.corrected(showQuantity(quantity));
  const fitting = lot.map(counted).filter((batch) => convert(quantity, batch.quantity));
  const total = totalIn(lot, quantity);
  if (!await supply.edit(lot)) return false;
  if (quantity.count === "0" && fitting.length === 0) {
    await supply.finish("usedUp", lot);
    return true;
  }
  const order = compare(quantity.count, total);
  if (order === 0) return true;
  if (order < 0) {
    const draws = draw(fitting, { ...quantity, count: minus(total, quantity.count) });
    return await supply.use(draws ?? [], message);
  }
  const last = fitting.at(-1);
  const more = convert({ ...quantity, count: minus(quantity.count, total) }, last?.quantity);
  const undo = await (last && more ? supply.add(last, held(more)) : weigh(supply, lot, quantity));
  if (undo) offerUndo(supply.session, message, undo);
  return undo !== null;
}

/** Gives a size to what had none, by putting one new batch in its place. Resolves with what undoes it.
 * @param {Supply} supply @param {Batch[]} lot @param {Quantity} quantity
 * @returns {Promise<Intent[] | null>} */
async function weigh({ session, name }, lot, { count, unit }) {
  const [{ place, at, bought, basis, expires, opened }] = lot;
  const [id, ids] = [session.newId(), batchIds(lot)];
  const value = valueOf(count);
  const amount = `${Number(value.toFixed(4)) === value ? value : count} ${unit}`;
  const date = basis === "set" && expires ? { expires } : {};
  /** @type {Intent[]} */
  const opening = opened
    ? [{ kind: "editBatch", args: { ids: [id], day: opened, opened: true } }]
    : [];
  return await session.submit([
    { kind: "addStock", args: { id, text: name, amount, place, at, day: bought, ...date } },
    ...opening,
    { kind: "finishBatch", args: { ids, as: "takenBack" } },
  ]) && [
    { kind: "restoreBatch", args: { ids } },
    { kind: "finishBatch", args: { ids: [id], as: "takenBack" } },
  ];
}
