// What an item has cost: in this store over time, and lately in each store.

import { h } from "../../ui/dom.js";
import { row } from "../../ui/row.js";
import { openSheet } from "../../ui/sheet.js";
import { words } from "../../words.js";
import { swapMarks } from "../list/amount.js";
import { chart } from "./chart.js";
import { formatFineMoney, formatMoney } from "./money.js";
import { cheapest, perUnit, unitFor, unitPriceText } from "./units.js";

/** @import { Price, Store } from "../../sync/protocol.js" */
/** @import { Rows } from "../../sync/replica.js" */
/** @import { Child } from "../../ui/dom.js" */
/** @import { OnConfirm } from "../../ui/sheet.js" */

const text = words.prices;
const MOST_CHARTED = 24;

const days = new Intl.DateTimeFormat([], { dateStyle: "medium" });

/** @param {string} title @param {Child} rows @param {Child} [above] */
export const group = (title, rows, above) =>
  h("section", {}, h("h3", { dir: "auto" }, title), above, h("ul", { class: "card" }, rows));

/** Each store's newest price, if a store other than `here` has one.
 * @param {Rows} rows @param {Store} here @param {Price[]} prices The item's, newest first. */
export function storesCompared(rows, here, prices) {
  const newest = rows.all("store").filter(({ state }) => state === "open")
    .flatMap(({ id }) => prices.find(({ store }) => store === id) ?? []);
  if (newest.every(({ store }) => store === here.id)) return undefined;
  const unit = unitFor(newest.find(({ store }) => store === here.id) ?? newest[0], prices);
  const best = cheapest(newest, unit);
  /** @param {Price} price */
  const rank = (price) => perUnit(price, unit) ?? Number.MAX_VALUE;
  return group(
    text.byStore,
    newest.sort((a, b) => rank(a) - rank(b)).map((price) =>
      row({
        key: `store/${price.store}`,
        title: rows.get("store", price.store)?.name ?? "",
        note: [
          best.includes(price) && text.cheapest,
          swapMarks(price.amount ?? ""),
          days.format(price.at),
        ]
          .filter(Boolean).join(" · "),
        detail: formatMoney(rows, price.minor),
        subdetail: unitPriceText(rows, price, prices),
        action: { kind: "none", icon: best.includes(price) ? "tag" : "store" },
      })
    ),
  );
}

/** @param {Rows} rows @param {Price} price @param {Price[]} prices @param {OnConfirm} remove */
export function pastPrice(rows, price, prices, remove) {
  const [day, money] = [days.format(price.at), formatMoney(rows, price.minor)];
  const askToRemove = () =>
    openSheet({
      title: text.removeTitle,
      content: h("p", {}, text.removeEffect(money, day)),
      confirm: { label: text.confirmRemove, look: "danger" },
      onConfirm: remove,
    });
  return row({
    key: `price/${price.id}`,
    title: day,
    note: price.amount ? swapMarks(price.amount) : undefined,
    detail: money,
    subdetail: unitPriceText(rows, price, prices),
    action: { kind: "none", icon: "clock" },
    menu: {
      label: text.options(money, day),
      items: () => [[{ kind: "danger", icon: "bin", label: text.remove, run: askToRemove }]],
    },
  });
}

/** The unit prices of those that compare with the newest, if there are two.
 * @param {Rows} rows @param {Price[]} past One store's, newest first. @param {Price[]} prices */
export function priceChart(rows, past, prices) {
  const unit = past.map((price) => unitFor(price, prices)).find(Boolean);
  const points = past.flatMap((price) => {
    const value = perUnit(price, unit);
    return value === undefined ? [] : { at: price.at, value };
  }).slice(0, MOST_CHARTED).reverse().sort((a, b) => a.at - b.at);
  if (!unit || points.length < 2) return undefined;
  /** @param {number} minor */
  const value = (minor) => formatFineMoney(rows, minor);
  const values = points.map((point) => point.value);
  const [first, last] = [points[0], points[points.length - 1]]
    .map((point) => ({ money: value(point.value), day: days.format(point.at) }));
  const [low, high] = [Math.min(...values), Math.max(...values)].map(value);
  const caption = text.chartCaption(unit.per);
  const description = text.chartDescription({ first, last, low, high });
  return h(
    "figure",
    { class: "card" },
    h("figcaption", {}, caption),
    chart(points, { description, value, date: days.format }),
  );
}
