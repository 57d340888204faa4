// The findings as "Add missing items" shows them, and the changes that confirming it makes.

import { limits } from "../../sync/protocol.js";
import { listed as inWords } from "../../words/grammar.js";
import { kitchen } from "../../words/kitchen.js";
import { showSum, sumOf } from "../pantry/quantities.js";
import { amountOf, itemIn } from "../pantry/stock.js";
import { needIdFor, planReducers } from "../plan/changes.js";
import { showDay } from "../plan/days.js";
import { openStores } from "../stores/changes.js";
import { expiresBefore } from "./claims.js";
import { claimsOn, isToBuy, settledIn, survey, tokenOf } from "./missing.js";
import { listText } from "./shopping.js";

/** @import { Intent } from "../../features.js" */
/** @import { Rows } from "../../sync/replica.js" */
/** @import { Day } from "../plan/days.js" */
/** @import { Finding, Options } from "./missing.js" */

/** @typedef {"new" | "home" | "listed"} Group */
/** One item in one group. Its `id` is `GROUP/KEY`.
 * @typedef {{id: string, key: string, group: Group, name: string, amount: string, note: string}} Offer */

const text = kitchen.missing;

/** @template T @param {(T | null | undefined | false | "")[]} values @returns {T[]} */
const distinct = (values) => /** @type {T[]} */ ([...new Set(values.filter(Boolean))]);

/** `Map.groupBy` is too new for some phones.
 * @template K @param {Finding[]} findings @param {(finding: Finding) => K} keyOf */
function groupBy(findings, keyOf) {
  /** @type {Map<K, Finding[]>} */
  const groups = new Map();
  for (const each of findings) {
    groups.get(keyOf(each))?.push(each) ?? groups.set(keyOf(each), [each]);
  }
  return groups;
}

/** @param {Finding} finding */
const dayOf = ({ meal }) => showDay(meal.date, { weekday: "long" });

/** @param {Finding[]} findings @param {Group} group */
function amountIn(findings, group) {
  const quantities = findings.flatMap((finding) => {
    if (group === "new") return finding.purchases;
    if (group === "home" && finding.isSettled) return finding.want.parts.map(([first]) => first);
    return claimsOn(finding, group).map(({ quantity }) => quantity);
  }).filter((quantity) => quantity !== null);
  const sum = group === "new" && findings.length === 1
    ? sumOf(quantities).map(listText).join(" + ")
    : showSum(quantities);
  return [sum, ...findings.map(({ want }) => want.unread)].filter(Boolean).join(" + ");
}

/** @type {Record<Group, (findings: Finding[], rows: Rows) => (string | false | undefined)[]>} */
const notes = {
  new(findings) {
    const late = findings.find(({ spoiled }) => spoiled.length > 0);
    const unread = findings.filter(({ want }) => want.unread !== undefined);
    return [
      distinct(findings.map(({ meal }) => meal.title)).join(", "),
      late && text.spoiled(dayOf(late)),
      unread.length > 0 &&
      (unread.some(({ want, meal }) => !want.unread && meal.scale !== "1")
        ? text.unscaled
        : text.unread),
    ];
  },
  home(findings) {
    const claims = findings.flatMap((finding) => claimsOn(finding, "home"));
    const batches = distinct(claims.map(({ supply }) => supply.batch));
    const late = findings.find((finding) =>
      claimsOn(finding, "home").some(({ supply }) => expiresBefore(supply, finding.meal.date))
    );
    return [
      findings.some(({ isSettled }) => isSettled) && text.settled,
      batches.length > 0 && kitchen.inStock(amountOf(batches)),
      batches.some(({ confirmed }) => !confirmed) && kitchen.guess,
      claims.some(({ quantity, isCompared }) => quantity && !isCompared) && text.uncompared,
      late && text.mayNotKeep(dayOf(late)),
    ];
  },
  listed(findings, rows) {
    const claims = findings.flatMap((finding) => claimsOn(finding, "listed"));
    const stores = openStores(rows);
    const names = stores.filter(({ list }) => claims.some(({ supply }) => supply.list === list));
    return [
      stores.length > 1 && inWords(names.map(({ name }) => name)),
      claims.some(({ quantity, isCompared }) => quantity && !isCompared) && text.uncompared,
    ];
  },
};

/** @type {Record<Group, (finding: Finding) => boolean>} */
const belongs = {
  new: isToBuy,
  listed: (finding) => claimsOn(finding, "listed").length > 0,
  home: (finding) =>
    claimsOn(finding, "home").length > 0 || finding.isSettled && !belongs.listed(finding),
};

/** What is proposed for some days, with some of its offers overruled. */
export class Proposal {
  #rows;
  #overruled;
  #proposed;
  /** The findings without what is doubted. */
  #findings;

  /** @param {Rows} rows @param {Day} from @param {Day} to
   * @param {ReadonlySet<string>} overruled The ids of offers. @param {Options} [options] */
  constructor(rows, from, to, overruled, options) {
    const { findings, lost } = survey(rows, from, to, options);
    /** @type {Options["doubts"]} */
    const doubts = (key, source) => overruled.has(`${source}/${key}`);
    this.#rows = rows;
    this.#overruled = overruled;
    this.#proposed = findings;
    this.#findings = overruled.size > 0
      ? survey(rows, from, to, { ...options, doubts }).findings
      : findings;
    this.lost = lost;
  }

  /** They are the same whatever is overruled, so that no row moves under a finger.
   * @param {Group} group @returns {Offer[]} */
  offers(group) {
    const items = groupBy(this.#proposed.filter(belongs[group]), ({ want }) => want.key);
    return [...items].map(([key, findings]) => ({
      id: `${group}/${key}`,
      key,
      group,
      name: findings[0].want.name,
      amount: amountIn(findings, group),
      note: notes[group](findings, this.#rows).filter(Boolean).join(" · "),
    }));
  }

  /** @param {Offer} offer */
  isPicked = ({ id, group }) => (group === "new") !== this.#overruled.has(id);

  /** Doubting what is at home or listed wins over leaving the rest out. @param {Finding} finding */
  #isLeftOut = ({ want: { key } }) =>
    this.#overruled.has(`new/${key}`) && !this.#overruled.has(`home/${key}`) &&
    !this.#overruled.has(`listed/${key}`);

  get #toBuy() {
    return this.#findings.filter((each) => each.purchases.length > 0 && !this.#isLeftOut(each));
  }

  /** How many items it would add. */
  get count() {
    return new Set(this.#toBuy.map(({ want }) => want.key)).size;
  }

  /** The name of an item that is too long for a list, if one is. */
  get tooLong() {
    return this.#toBuy.find(({ want }) =>
      [want.name, want.unread ?? ""].some((field) => [...field].length > limits.textCharacters)
    )?.want.name;
  }

  /** @param {string} store @returns {{intents: Intent[], undo: Intent[], needs: number}} */
  changes(store) {
    const rows = this.#rows.with([]);
    const adds = this.#toBuy.flatMap(({ meal, want, purchases }) =>
      purchases.map((quantity) => {
        const item = itemIn(want.key);
        const amount = quantity ? listText(quantity) : want.unread;
        const args = {
          id: needIdFor(rows, meal, tokenOf(want.key)),
          store,
          meal: meal.id,
          name: want.name,
          ...item && { item },
          ...amount && { amount },
          ...quantity && { quantity },
        };
        // A second amount of the item must find this id taken.
        if (purchases.length > 1) planReducers.addForMeal(rows, args);
        return args;
      })
    );
    const settlements = this.#settlements();
    /** @param {typeof settlements[number]} args @returns {Intent} */
    const settle = (args) => ({ kind: "settleMeal", args });
    const needs = adds.map(({ id }) => ({ id, seen: id }));
    return {
      intents: [
        ...adds.map((args) => /** @type {Intent} */ ({ kind: "addForMeal", args })),
        ...settlements.map(settle),
      ],
      undo: [
        ...needs.length > 0 ? [/** @type {Intent} */ ({ kind: "remove", args: { needs } })] : [],
        ...settlements.map((args) => settle({ ...args, settled: !args.settled })),
      ],
      needs: needs.length,
    };
  }

  /** What is left out is settled, and what is doubted is no longer. */
  #settlements() {
    return [...groupBy(this.#findings, ({ meal }) => meal)].flatMap(([meal, findings]) => {
      const left = findings.filter((each) => this.#isLeftOut(each) && !each.isSettled);
      const doubted = findings.filter(({ want }) => this.#overruled.has(`home/${want.key}`));
      return [
        { items: left.map(({ want }) => tokenOf(want.key)), settled: true },
        { items: doubted.flatMap(({ want }) => settledIn(this.#rows, meal, want)), settled: false },
      ].filter(({ items }) => items.length > 0).map((args) => ({ id: meal.id, ...args }));
    });
  }
}
