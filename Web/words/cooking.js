import { counted, numeral } from "./grammar.js";

export const cooking = {
  untitled: "Untitled recipe",
  options: "Recipe options",
  progress: "Checked off so far",
  /** @param {number} step @param {number} steps */
  atStep: (step, steps) => `Step ${numeral(step)} of ${numeral(steps)}`,
  allDone: "All done",
  tools: "Amounts",
  finish: "Finish",
  /** @param {string} title */
  finished: (title) => `Finished ${title}`,
  isFavourite: "Favourite",
  emptyTitle: "Nothing to cook yet",
  empty: "Edit the recipe to give it ingredients and steps.",

  /** @param {string} servings */
  serves: (servings) => `Serves ${servings}`,
  /** @param {string} now @param {string} written */
  scaledFrom: (now, written) => `${now}, scaled from ${written}`,
  /** @param {string} factor */
  factor: (factor) => `${factor}×`,
  /** @param {string} factor @param {string} amount */
  multiple: (factor, amount) => `${factor} × ${amount}`,
  /** @param {string} factor */
  scaledBy: (factor) => `Scaled ${factor}×`,
  /** @param {string} made */
  makes: (made) => `Makes ${made}`,
  /** @param {number} minutes */
  duration: (minutes) =>
    [
      minutes >= 60 && `${numeral(Math.floor(minutes / 60))} h`,
      (minutes < 60 || minutes % 60 > 0) && `${Math.ceil(minutes % 60)} min`,
    ].filter(Boolean).join(" "),
  unread:
    "New lines show as typed until the server has read them. Then their amounts convert and their timers appear.",

  photo: "Photo",
  /** @param {string} caption */
  enlarge: (caption) => `Enlarge: ${caption}`,
  photoMissing: "This photo is not on this device",

  menu: {
    favour: "Add to favourites",
    unfavour: "Remove from favourites",
    edit: "Edit",
    timers: "Timers",
    versions: "Earlier versions",
    duplicate: "Duplicate",
    beside: "Put ingredients beside steps",
    share: "Share as a file",
    print: "Print",
    remove: "Delete",
  },
  /** @param {string} title */
  deleted: (title) => `Deleted ${title}`,
  /** @param {string} title */
  copyOf: (title) => `${title} (copy)`,
  /** @param {string} title */
  duplicated: (title) => `Made a copy of ${title}`,
  tooLongToCopy: "A copy would be over 1 MB. Shorten the recipe first.",

  gone: {
    deletedTitle: "This recipe was deleted",
    /** @param {string} title */
    deleted: (title) => `${title} can be brought back just as it was.`,
    restore: "Bring it back",
    unknownTitle: "No such recipe",
    unknown: "It may be another household’s, or may not have reached this device yet.",
    book: "All recipes",
  },

  overview: {
    title: "Ingredients",
    /** @param {number} done @param {number} lines */
    partly: (done, lines) => `${numeral(done)} of ${numeral(lines)} checked off`,
  },

  scale: {
    title: "Scale and units",
    button: "Scale",
    ofRecipe: "the recipe",
    fewer: "Fewer servings",
    more: "More servings",
    presets: "Factor",
    typed: "Another factor",
    example: "1.5 or 2/3",
    apply: "Apply",
    notAFactor: "That is no factor to scale by. Type a number above zero, such as 1.5 or 2/3.",
    units: "Units on this device",
    systems: { written: "As written", metric: "Metric", us: "US" },
  },

  toList: {
    title: "Add to list",
    /** @param {number} count */
    onList: (count) => `${numeral(count)} on the list`,
    store: "Store",
    all: "Pick all",
    none: "Pick none",
    listed: "On the list",
    /** @param {number} count @param {string} store */
    add: (count, store) => count > 0 ? `Add ${numeral(count)} to ${store}` : "Pick ingredients",
    /** @param {number} count @param {string} store */
    added: (count, store) => `Added ${counted(count, "ingredient")} to ${store}`,
    takeOff: "Take off the list",
    /** @param {string} title */
    tookOff: (title) => `Took ${title} off the list`,
    nothing: "This recipe has no ingredients.",
    /** @param {string} name */
    tooLong: (name) =>
      `“${name.slice(0, 20)}…” is too long for the list. Leave it out, or edit it.`,
  },

  jump: "Jump to…",
  jumpKinds: { section: "Section", ingredient: "Ingredient", step: "Step", timer: "Timer" },
  keys: {
    jump: "Jump to a section, ingredient, step or timer",
    next: "Check off the next step",
    overview: "All ingredients",
    more: "Scale up",
    fewer: "Scale down",
  },
};
