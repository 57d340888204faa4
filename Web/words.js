// Every word of the interface. The server words its own problems.

/** @import { Habit } from "./screens/quick-add/habits.js" */
/** @import { Need, Problem } from "./sync/protocol.js" */

const numbers = new Intl.NumberFormat("en");
const lists = new Intl.ListFormat("en");

/** @param {number} count @param {string} noun */
const counted = (count, noun) => `${numbers.format(count)} ${noun}${count === 1 ? "" : "s"}`;

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

/** @param {number} milliseconds Negative if a clock has been set back. */
function ago(milliseconds) {
  if (milliseconds < MINUTE) return "just now";
  if (milliseconds < HOUR) return `${Math.floor(milliseconds / MINUTE)} min ago`;
  if (milliseconds < DAY) return `${counted(Math.floor(milliseconds / HOUR), "hour")} ago`;
  return `${counted(Math.floor(milliseconds / DAY), "day")} ago`;
}

/** @param {Date} date */
const expires = (date) =>
  date.getTime() - Date.now() < DAY
    ? `at ${date.toLocaleTimeString(undefined, { timeStyle: "short" })}`
    : `on ${date.toLocaleDateString("en", { month: "long", day: "numeric" })}`;

/** By this device's calendar. @param {string} instant @param {number} now */
function lastBought(instant, now) {
  const [then, today] = [new Date(instant), new Date(now)].map((date) => date.setHours(0, 0, 0, 0));
  const days = Math.round((today - then) / DAY);
  return `last bought ${days < 1 ? "today" : days === 1 ? "yesterday" : `${days} days ago`}`;
}

/** @param {number} count */
const bought = (count) => `bought ${count === 1 ? "once" : counted(count, "time")}`;

export const words = {
  app: "Larder",
  cancel: "Cancel",
  save: "Save",
  undo: "Undo",
  done: "Done",
  dismiss: "Got it",
  /** @param {string} name */
  pageTitle: (name) => `${name} · Larder`,
  /** @param {Problem} problem */
  problem: ({ cause, remedy }) => `${cause} ${remedy}`,
  /** @param {number} limit */
  tooLong: (limit) => `That is over ${counted(limit, "character")}. Please shorten it.`,
  nameMissing: "Please type a name.",
  notSaved: "That was not saved: this browser’s storage is full or blocked.",
  unreachable: "The server cannot be reached. Check your connection and try again.",

  copy: {
    copy: "Copy",
    share: "Share",
    copied: "Copied",
    failed: "Selected: copy it by hand",
  },

  join: {
    title: "Welcome to Larder",
    intro: "One shopping list for the whole household, in the order that you walk the store.",
    name: "Your name",
    submit: "Join",
    deviceIntro: "This link signs this device in as you, with the same lists as your other one.",
    openList: "Already set up on this device? Open the list",
    stay: "Keep things as they are",
    enterCode: "Enter a code",
    code: "Code",
    whereCode:
      "On a device that is signed in, open Household in the ⋯ menu. “Add another device” gives a code for yourself, and “Invite someone” one for a new member.",
    codeMissing: "Please type the code, or paste the link.",
    nameNeeded: "That code is good. What should the household call you?",
    joined: "You have joined the household",
    /** @param {string | undefined} name */
    signedInAs: (name) =>
      name ? `You are already signed in, as ${name}` : "You may be signed in already",
    merge:
      "If this invite is from another household, all your lists, stores, routes and history are merged into it, and its members will see them. That cannot be undone. Your other devices move with you. Anyone who stays behind keeps everything.",
  },

  household: {
    title: "Household",
    back: "Back to the list",
    offline:
      "Invites and devices have to wait until it can. The list, your name and your route work as usual.",
    name: "Name",
    rename: "Change your name",
    ownRoute: "A route of my own",
    ownRouteHint: "Your trips teach only your order",
    members: "Members",
    /** @param {string} name */
    you: (name) => `${name} (you)`,
    thisDevice: "this device",
    /** The server rounds down to the hour. @param {number} milliseconds */
    lastSeen: (milliseconds) =>
      `last seen ${milliseconds < HOUR ? "within the hour" : ago(milliseconds)}`,
    /** @param {string} device @param {string} owner */
    deviceOptions: (device, owner) => `Options for ${owner}’s ${device}`,
    joinAnother: "Join another household",
    leave: "Leave this household",
    signOut: "Sign out",
    erase: "Erase this device’s copy",
  },

  invite: {
    member: {
      title: "Invite someone",
      intro:
        "One person can scan this, open the link or type the code, and then shares your lists.",
    },
    device: {
      title: "Add another device",
      intro:
        "Scan this, open the link or type the code on your other device. Whoever does is signed in as you.",
    },
    making: "Making an invite…",
    qr: "QR code of the link",
    link: "Link",
    /** @param {string} host */
    code: (host) => `Code to type at ${host}`,
    /** @param {Date} link @param {Date} code */
    expiry: (link, code) =>
      expires(link) === expires(code)
        ? `It works once, and expires ${expires(link)}.`
        : `It works once. The code expires ${expires(code)}, the link and QR code ${
          expires(link)
        }.`,
  },

  token: {
    title: "Make a token",
    intro: "A token lets a program read and change everything that you can, until it is revoked.",
    name: "Name of the program",
    confirm: "Make token",
    /** @param {string} name */
    madeTitle: (name) => `Token for ${name}`,
    shownOnce: "Copy it now. It will not be shown again.",
    label: "Token",
  },

  revoke: {
    menu: "Revoke…",
    /** @param {string} device @param {string} [owner] Unless it is the user. */
    title: (device, owner) => `Revoke ${owner ? `${owner}’s` : "your"} ${device}?`,
    browser:
      "It is signed out at once, and needs a new invite. It keeps the list as it last saw it.",
    program: "Its token stops working at once.",
    /** @param {string} name */
    lastDevice: (name) => `${name} has no other device, and so stops being a member.`,
    confirm: "Revoke",
    /** @param {string} device */
    done: (device) => `Revoked ${device}`,
  },

  leave: {
    title: "Leave this household?",
    effect:
      "You and your devices move to a household of your own, with a copy of everything: lists, stores, routes and history. The others keep it all too. Coming back takes a new invite.",
    confirm: "Leave",
    done: "You now have a household of your own",
  },

  signOut: {
    title: "Sign out and erase this copy?",
    effect:
      "The lists are erased from this device, and stay on the server. Signing in again takes a new invite.",
    /** @param {number} count */
    unsent: (count) => `${counted(count, "change")} that the server does not have will be lost`,
    confirm: "Sign out",
    confirmLoss: "Sign out anyway",
    notWiped:
      "This device is signed out, but its copy could not be erased. Clear this site’s data in the browser.",
  },

  question: {
    restored: {
      title: "The server went back to a backup",
      /** @param {number} count */
      text: (count) =>
        `It has lost ${
          counted(count, "change")
        } made on this device. Nothing is sent until you choose.`,
      send: "Send again",
      leave: "Leave out",
    },
    otherMember: {
      title: "Unsent changes from another sign-in",
      /** @param {number} count */
      text: (count) =>
        `This device holds ${
          counted(count, "change")
        } made as another member. Nothing is sent until you choose.`,
      send: "Send as me",
      leave: "Set aside",
    },
    /** @param {string} action @param {string} subject */
    change: (action, subject) =>
      `${action[0].toUpperCase()}${action.slice(1)}${subject && `: ${subject}`}`,
    /** @param {number} count */
    more: (count) => `and ${numbers.format(count)} more`,
  },

  plainHttp: {
    title: "Larder cannot start without a signal here",
    remedy:
      "That needs HTTPS, and this address is plain HTTP, so open the list before you go out. Whoever runs the server can add HTTPS with `--tls-cert`, Caddy or Tailscale: see `docs/https.md`.",
  },

  install: {
    title: "Add Larder to your Home Screen",
    shareMenu:
      "Tap Share, then Add to Home Screen. In a tab, Safari erases this phone’s copy of the list after seven days without a visit.",
    prompt:
      "It then opens like an app, and the browser is less likely to erase its copy of the list.",
    confirm: "Install",
    notNow: "No thanks",
  },

  status: {
    offline: "offline",
    signedOut: "signed out",
    failing: "not syncing",
    /** @param {string} trouble @param {number} waiting */
    state: (trouble, waiting) =>
      [trouble, waiting > 0 && `${counted(waiting, "change")} waiting`].filter(Boolean).join(", "),
    /** @param {number} milliseconds */
    updated: (milliseconds) => `updated ${ago(milliseconds)}`,
    loading: "Fetching the list…",
    unreachableTitle: "The server cannot be reached",
    unreachable: "This device has no copy of the list yet. Larder keeps trying.",
    failingTitle: "The list cannot be shown",
    signedOutTitle: "This device is not signed in",
    signedOutKept: "This device is signed out. Its list and changes are kept.",
    getInvite:
      "Open an invite’s link here, or enter its code. Get one under Household on a device that is signed in, or run `larder invite` on the server.",
    storageFailed:
      "This browser’s storage is full or blocked, so changes cannot be saved. Free some space or allow site data, then reload.",
  },

  refused: {
    retry: "Retry",
    discard: "Discard",
    /** @param {string} action @param {string} subject */
    title: (action, subject) => `Could not ${action}${subject && `: ${subject}`}`,
    /** @param {number} count */
    more: (count) => `${counted(count, "more change")} could not be made.`,
    yielded: "Someone else changed that in the meantime, so it was left alone.",
    otherAction: "make a change",
    /** @type {Record<string, string>} */
    actions: {
      addItem: "add",
      editItem: "edit",
      check: "tick",
      uncheck: "untick",
      remove: "remove",
      restore: "bring back",
      finishTrip: "finish the trip",
      moveItem: "move",
      addStore: "add the store",
      editStore: "change the store",
      removeStore: "delete the store",
      restoreStore: "bring back the store",
      keepAsTyped: "keep as typed",
      cleanUp: "clean up",
      setCategory: "change the category",
      mergeItems: "merge",
      splitItem: "split off",
      resetRoute: "reset the route",
      dismissSuggestion: "dismiss",
      restoreSuggestion: "suggest again",
      editMember: "change your name or route",
    },
  },

  list: {
    /** @param {number} count */
    toGet: (count) => `${numbers.format(count)} to get`,
    allTicked: "All ticked",
    learned: {
      /** @param {number} trips */
      shared: (trips) =>
        trips > 0 ? `order learned from ${counted(trips, "trip")}` : "order not learned yet",
      /** @param {number} trips */
      own: (trips) =>
        trips > 0 ? `your order, from ${counted(trips, "trip")}` : "your order is not learned yet",
      manual: () => "manual order",
    },
    /** @param {string[]} names */
    addedBy: (names) => `added by ${lists.format(names)}`,
    you: "you",
    /** @param {string | null} amount @param {string | null} note @param {string} [author] */
    part: (amount, note, author) =>
      `${amount ?? "some"}${note ? ` (${note})` : ""}${author ? ` from ${author}` : ""}`,
    progress: "Ticked so far",
    options: "List options",
    hideTicked: "Hide ticked lines",
    showTicked: "Show ticked lines",
    emptyTitle: "The list is empty",
    empty: "Type below, or paste a whole list. Tick as you shop, and Larder learns your way round.",
    allHiddenTitle: "That’s everything",
    allHidden: "Finish the trip below to clear the list.",
    done: "Done shopping",
    /** @param {number} count */
    cleared: (count) => `Cleared ${counted(count, "item")}`,
    /** @param {string} name */
    lineOptions: (name) => `Options for ${name}`,
    edit: "Edit",
    moveUp: "Move up",
    moveDown: "Move down",
    remove: "Remove",
    /** @param {string} name */
    removed: (name) => `Removed ${name}`,
    unsorted: "Not sorted yet",
  },

  add: {
    item: "Add item",
    submit: "Add",
    completions: "Matching names",
    note: "Note",
    /** @param {number} count */
    added: (count) => `Added ${counted(count, "item")}`,
    /** @param {number} limit */
    listFull: (limit) => `A list holds at most ${counted(limit, "item")}.`,
  },

  edit: {
    title: "Edit item",
    name: "Name",
    amount: "Amount",
    note: "Note",
    category: "Category",
    /** @param {string} text @param {string} [author] */
    addedAs: (text, author) => `Added ${author ? `by ${author} ` : ""}as “${text}”`,
    removePart: "Remove this part",
  },

  cleanUp: {
    action: "Clean Up",
    keep: "Keep as typed",
    /** @param {Need} need */
    readAs: ({ name, amount }) => `Read as ${name}${amount ? ` (${amount})` : ""}`,
  },

  merge: {
    menu: "Merge into…",
    /** @param {string} name */
    title: (name) => `Merge ${name} into`,
    effect: "Both names will share one line and one history.",
    search: "Search",
    noneTitle: "No such item",
    none: "Only things that have been on a list can be merged.",
    /** @param {string} name @param {string} into */
    wasMerged: (name, into) => `Merged ${name} into ${into}`,
    /** @param {string} name */
    split: (name) => `Split off ${name}`,
    /** @param {string} name @param {string} from */
    wasSplit: (name, from) => `Split ${name} from ${from}`,
  },

  quickAdd: {
    title: "Quick Add",
    tabs: "Show",
    suggested: "Suggested",
    mostBought: "Most bought",
    history: "History",
    /** @param {Habit} habit @param {number} now */
    reason({ purchases, usualDays: days, lastBought: last }, now) {
      if (!last) return "a common staple";
      const usually = days && `about every ${days === 1 ? "day" : counted(days, "day")}`;
      return `${usually || bought(purchases)}, ${lastBought(last, now)}`;
    },
    /** @param {Habit} habit @param {number} now @returns {string} */
    timesBought: (habit, now) => words.quickAdd.reason({ ...habit, usualDays: null }, now),
    /** @param {Date} date @param {string} store */
    trip: (date, store) => `${date.toLocaleDateString("en", { dateStyle: "medium" })} · ${store}`,
    listed: "On the list",
    dismiss: "Dismiss",
    dismissed: "Dismissed until next bought",
    /** @param {string} name */
    wasDismissed: (name) => `Dismissed ${name}`,
    restore: "Suggest again",
    earlier: "Earlier trips",
    fetching: "Fetching…",
    nothingTitle: "Nothing to suggest",
    nothing: "Suggestions come from what you tick off, and leave out what is on the list.",
    nothingBoughtTitle: "Nothing bought yet",
    nothingBought: "What you tick off shows up here.",
  },

  route: {
    menu: "Route…",
    /** @param {string} store */
    title: (store) => `Route through ${store}`,
    basis: {
      /** @param {number} trips */
      shared: (trips) =>
        trips > 0 ? `Learned from ${counted(trips, "trip")}.` : "No trip has been learned yet.",
      /** @param {number} trips */
      own: (trips) => `Your own route, learned from ${counted(trips, "trip")}.`,
      manual: () => "Drag lines on the list to change it. New items go last.",
    },
    manual: "Manual order",
    manualHint: "Only drags move things",
    guessed: "guessed",
    emptyTitle: "No route yet",
    empty: "Everything that you add gets a place here.",
    reset: "Reset the route…",
    /** @param {string} store */
    resetTitle: (store) => `Reset the route through ${store}?`,
    forgets: {
      shared: "What trips and drags have taught it is forgotten, for everyone who follows it.",
      own: "What your trips and drags have taught your own route is forgotten.",
      manual: "The order that was set by hand is forgotten, for everyone.",
    },
    afterReset:
      "It starts again from a typical store’s order. The list and the purchase history stay. This cannot be undone.",
    confirmReset: "Reset route",
  },

  stores: {
    menu: "Stores",
    add: "New store…",
    edit: "Rename or share…",
    remove: "Delete this store…",
    addTitle: "New store",
    create: "Add store",
    editTitle: "Edit store",
    name: "Store name",
    list: "List",
    ownList: "Its own list",
    /** @param {string[]} names */
    sameList: (names) => `Same list as ${lists.format(names)}`,
    listHint: "Stores that share a list show the same items, each in its own order.",
    /** @param {number} count */
    itemsFollow: (count) =>
      `If you pick another list, the ${counted(count, "item")} here will join it.`,
    /** @param {string} name */
    removeTitle: (name) => `Delete ${name}?`,
    confirmRemove: "Delete store",
    /** @param {number} count */
    listGoes: (count) =>
      count === 0 ? "Its list is empty." : `Its list of ${counted(count, "item")} goes with it.`,
    /** @param {string[]} names */
    listStays: (names) => `Its list stays with ${lists.format(names)}.`,
    /** @param {number} trips */
    routeGoes: (trips) =>
      trips === 0
        ? "Its walking order will be gone."
        : `The order learned from ${counted(trips, "trip")} will be gone.`,
    /** @param {string} name */
    removed: (name) => `Deleted ${name}`,
  },

  /** One that a newer server knows shows under its id. @param {string} id @returns {string} */
  category: (id) => words.categories[id] ?? id,

  /** @type {Record<string, string>} */
  categories: {
    produce: "Produce",
    bakery: "Bakery",
    meat: "Meat",
    seafood: "Seafood",
    deli: "Deli",
    dairy: "Dairy",
    frozen: "Frozen",
    pantry: "Pantry",
    spices: "Spices",
    baking: "Baking",
    breakfast: "Breakfast",
    snacks: "Snacks",
    drinks: "Drinks",
    alcohol: "Alcohol",
    household: "Household",
    personal: "Personal care",
    baby: "Baby",
    pets: "Pets",
    other: "Other",
  },
};
