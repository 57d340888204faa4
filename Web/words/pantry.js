import { counted, listed, numeral } from "./grammar.js";

/** @param {number} days From 1 up. */
function span(days) {
  if (days < 14) return counted(days, "day");
  if (days < 60) return counted(Math.round(days / 7), "week");
  if (days < 350) return counted(Math.round(days / 30.4), "month");
  return days < 640 && days > 455 ? "18 months" : counted(Math.round(days / 365), "year");
}

export const pantry = {
  options: "Pantry options",
  useSoon: "Use soon",
  ideas: "What can I cook?",
  places: { fridge: "Fridge", freezer: "Freezer", cupboard: "Cupboard" },
  /** @param {number} count */
  count: (count) => `${numeral(count)} in stock`,
  /** @param {number} found @param {number} all */
  found: (found, all) => `${numeral(found)} of ${numeral(all)} in stock`,
  empty: {
    title: "Nothing in stock",
    text: "What you tick off the list comes in here by itself. Add what is already at home below.",
  },
  noMatch: { title: "Not in the pantry", text: "Press Enter or + to add it." },

  bar: {
    label: "Search or add",
    search: "Search the pantry",
    submit: "Add to the pantry",
    scan: "Scan a barcode",
    clear: "Clear the search",
    /** @param {string[]} items */
    added: (items) => `Added ${items.length === 1 ? items[0] : counted(items.length, "item")}`,
    /** @param {number} limit */
    tooMany: (limit) => `That is over ${counted(limit, "line")}. Please add fewer at a time.`,
  },

  expiry: {
    /** @param {number} days From today. */
    estimate(days) {
      if (days < 0) return "probably past its best";
      return days === 0 ? "probably best today" : `about ${span(days)}`;
    },
    /** @param {number} days From today. @param {string} date */
    set(days, date) {
      if (days < 0) return `expired ${days === -1 ? "yesterday" : date}`;
      return `until ${["today", "tomorrow"][days] ?? date}`;
    },
    partly: { estimate: "some may be too old", set: "some has expired" },
    none: "no date",
  },
  days: ["today", "yesterday"],
  /** @param {string} day */
  bought: (day) => `bought ${day}`,
  opened: "opened",

  row: {
    /** @param {string} name */
    less: (name) => `One less: ${name}`,
    /** @param {string} name */
    more: (name) => `One more: ${name}`,
    /** @param {string} name */
    options: (name) => `Options for ${name}`,
    /** @param {string} name @param {string} amount */
    left: (name, amount) => `${name}: ${amount}`,
    uncounted: "not counted yet",
    noneLeft: "none left",
    details: "Details",
    guessMark: "?",
    guess: "not confirmed",
  },

  actions: {
    confirm: "Still have it",
    use: "Use some",
    list: "Add to the list",
    listAgain: "List it again",
    usedUp: "Used up",
    thrownAway: "Thrown away",
    takenBack: "Never had it",
  },
  /** What a toast says. @satisfies {Record<string, (name: string) => string>} */
  done: {
    usedUp: (name) => `${name} used up`,
    thrownAway: (name) => `${name} thrown away`,
    takenBack: (name) => `${name} removed`,
    used: (amount) => `Used ${amount}`,
    corrected: (amount) => `Corrected to ${amount}`,
    listed: (name) => `${name} added to the list`,
    low: (name) => `${name}: below the minimum, so added to the list`,
    andListed: (message) => `${message} · on the list`,
  },

  guesses: {
    title: "Still have these?",
    /** @param {number} count */
    check: (count) => `Check ${numeral(count)} ${count === 1 ? "guess" : "guesses"}`,
    intro: "Larder saw these being bought, and only guesses that they are still there. " +
      "Tap what you have.",
    /** @param {number} count */
    all: (count) => count === 1 ? "Still have it" : `Still have all ${numeral(count)}`,
    confirmed: "Confirmed",
    gone: "Gone",
    /** @param {string} name */
    goneLabel: (name) => `Gone: ${name}`,
    none: "All checked",
  },

  details: {
    guess: "Only a guess until someone confirms it",
    /** @param {string} day */
    confirmed: (day) => `Last confirmed ${day}`,
    listed: "On the list",
    out: "None in stock",
    amount: "Amount",
    place: "Kept in",
    expiry: "Keeps",
    setDate: "Tap to set a date",
    opened: "Opened",
    freeze: "Freeze",
    thaw: "Thaw",
    /** @param {string} day */
    frozen: (day) => `frozen ${day}`,
    /** @param {string} day */
    thawed: (day) => `thawed ${day}`,
    always: "From now on",
    unread: "A minimum and a usual place can be set once the server has read this item.",
    credit: "Until you set a date, it is estimated from the USDA’s FoodKeeper data, with gaps " +
      "filled by Larder. Opening, freezing and thawing change the estimate. Trust the label and " +
      "your senses first.",
  },

  forms: {
    /** @param {string} name */
    use: (name) => `Use some: ${name}`,
    /** @param {string} name */
    correct: (name) => `Amount: ${name}`,
    /** @param {string} name */
    date: (name) => `Date: ${name}`,
    /** @param {string} name */
    minimum: (name) => `Minimum: ${name}`,
    used: "Amount used",
    left: "Amount left",
    unit: "Unit",
    each: "each",
    take: "Take out",
    /** @param {string} amount */
    inStock: (amount) => `In stock: ${amount}`,
    useBy: "Use by",
    estimateAgain: "Clear the date",
    atLeast: "Keep at least",
    minimumHint: "Such as 2 or 500 g. With less than that in stock, it goes on the list by " +
      "itself. Leave it empty for no minimum.",
  },

  errors: {
    negative: "An amount cannot be negative. Type it without the minus.",
    noNumber: "That is not an amount that Larder can read. Type a number such as 2, 0.5 or 1/4.",
    zero: "Type an amount above zero.",
    /** @param {string} amount */
    tooMuch: (amount) =>
      `There is only ${amount} in stock. Type less, or correct the amount first.`,
    uncounted: "This amount can be changed once the server has read it. “Used up” works now.",
    gone: "That is no longer in stock. Someone else may have used it.",
    noDate: "That is not a date on the calendar. Check the day, month and year.",
    /** @param {number} first @param {number} last */
    farDate: (first, last) => `That date is too far away. Type a year from ${first} to ${last}.`,
    /** @param {string} amount */
    otherUnit: (amount) =>
      `That cannot be compared with the ${amount} in stock. Type it in a unit of the same kind.`,
  },

  rules: {
    title: "Minimums and tracking",
    minimum: "Minimum",
    minimums: "Minimums",
    noMinimums: "Set a minimum in an item’s details, and it goes on the list when it runs low.",
    none: "None",
    /** @param {string} amount */
    atLeast: (amount) => `at least ${amount}`,
    usualPlace: "Usual place",
    automatic: "Automatic",
    tracked: "Keep track of it",
    trackedHint: "Ticking it off the list puts it in stock",
    items: "Items with a rule of their own",
    categories: "Stocked when ticked",
  },

  /** @param {string[]} places */
  within: (places) => listed(places).toLowerCase(),

  hint: {
    /** @param {string} amount */
    confirmed: (amount) => `In stock${amount && `: ${amount}`}`,
    /** @param {string} amount @param {string} day */
    guess: (amount, day) => `May still be at home: ${amount && `${amount}, `}bought ${day}`,
  },
};
