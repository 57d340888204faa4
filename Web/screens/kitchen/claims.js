// One meal's claim on the supplies of one item.

import { compare, least, minus } from "../pantry/counts.js";
import { convert } from "../pantry/quantities.js";
import { times } from "../recipes/fractions.js";
import { SIZES } from "../recipes/measures.js";
import { buyable } from "./shopping.js";
import { quantitiesOf } from "./wants.js";

/** @import { Quantity } from "../pantry/rows.js" */
/** @import { Day } from "../plan/days.js" */
/** @import { Supply } from "./supplies.js" */
/** @import { Want } from "./wants.js" */

/** `quantity` is null where the recipe gives none. Unless it `isCompared`, that the supply is enough
 * is only assumed.
 * @typedef {{supply: Supply, quantity: Quantity | null, isCompared: boolean}} Claim */

/** @typedef {{place: number, date: Day, mayBuy: boolean}} Claimant */

/** A pound is wanted and 450 g are there: across systems, this share short is not worth buying. */
const SLACK = "1/50";

/** @param {Supply} supply @param {Day} date */
export const expiresBefore = ({ batch }, date) => (batch?.expires ?? date) < date;

/** What was just bought, or bought for a meal, is not asked for again because of its date.
 * @param {Supply} supply @param {Day} date */
export const isSpoiledBy = (supply, date) =>
  expiresBefore(supply, date) && supply.owner < 0 && !supply.isTicked;

/** @param {Quantity | null} quantity */
const familyOf = (quantity) => SIZES[(quantity?.pack ?? quantity)?.unit ?? ""]?.[0];

/** Takes nothing yet. @param {Quantity} wanted @param {Supply[]} supplies */
function share(wanted, supplies) {
  let rest = wanted.count;
  let slack = "0";
  const shares = [];
  for (const supply of supplies) {
    const count = least(rest, convert(supply.quantity, wanted) ?? "0");
    if (count === "0") continue;
    shares.push({ supply, quantity: { ...wanted, count }, isCompared: true });
    rest = minus(rest, count);
    const [from, to] = [familyOf(supply.quantity), familyOf(wanted)];
    if (from && to && from !== to) slack = times(wanted.count, SLACK);
  }
  return { shares, rest: compare(rest, slack) > 0 ? rest : "0" };
}

/**
 * Takes what the meal wants out of `supplies`, and adds to them what has to be bought. What was got
 * for a meal is that meal's first, and the rest of it is for later ones. A purchase is shared out
 * just as it will be once it is listed, which is why asking again finds nothing more to buy.
 * @param {Want} want @param {Claimant} meal @param {Supply[]} supplies
 * @returns {{claims: Claim[], purchases: (Quantity | null)[]}}
 */
export function claim(want, { place, date, mayBuy }, supplies) {
  /** @param {Supply} supply */
  const rank = ({ owner, source }) => owner === place ? -2 : source === "home" ? -1 : owner + 1;
  const sound = () =>
    supplies.filter((supply) => !isSpoiledBy(supply, date)).sort((a, b) => rank(a) - rank(b));
  const open = () => sound().filter(({ owner }) => owner <= place);
  /** @type {Claim[]} */
  const claims = [];
  /** @type {(Quantity | null)[]} */
  const purchases = [];
  /** @param {Quantity | null} quantity */
  const buy = (quantity) => {
    if (!mayBuy) return;
    purchases.push(quantity);
    supplies.push({ source: "new", quantity, owner: place });
  };

  for (const wanted of quantitiesOf(want, supplies.filter(({ owner }) => owner < 0))) {
    const { rest } = share(wanted, open());
    const unlike = open().find(({ owner, source, quantity }) =>
      (owner < 0 || owner === place) && source !== "new" && quantity?.count !== "0" &&
      !convert(quantity, wanted)
    );
    if (rest !== "0" && !unlike) buy(buyable({ ...wanted, count: rest }));
    for (const taken of share(wanted, open()).shares) {
      const { quantity } = taken.supply;
      const count = minus(quantity?.count ?? "0", convert(taken.quantity, quantity) ?? "0");
      taken.supply.quantity = quantity && { ...quantity, count };
      claims.push(taken);
    }
    if (rest !== "0" && unlike) {
      claims.push({ supply: unlike, quantity: { ...wanted, count: rest }, isCompared: false });
    }
  }

  if (want.parts.length === 0 || want.unread) {
    // Another meal's 200 g are some salt, but not the amount that nobody has read.
    const any = () =>
      sound().find(({ owner, quantity }) =>
        !want.unread || owner < 0 || owner === place && (!quantity || want.parts.length === 0)
      );
    if (!any()) buy(null);
    const supply = any();
    if (supply) claims.push({ supply, quantity: null, isCompared: false });
  }
  return { claims, purchases };
}
