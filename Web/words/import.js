import { counted, numeral } from "./grammar.js";

export const importing = {
  title: "Import",
  hint: "From a site, another app or an export",
  box: "Address, page or text",
  boxHint: "Paste a recipe’s address, its whole page, or its text from a note or an e-mail",
  read: "Preview",
  reading: "Reading…",
  paste: "Paste",
  clear: "Clear",
  cleared: "Cleared",
  nothing: "Type or paste a recipe’s address or its text first.",
  pasteByHand: "This browser keeps the clipboard to itself. Paste into the box instead.",
  clipboardEmpty: "There is no text on the clipboard. Copy the recipe first.",
  offline: {
    title: "Importing needs a connection",
    text: "What you put here is kept until you have one.",
  },
  unreachable:
    "Importing needs a connection, and the server cannot be reached. Nothing is lost: try again when you have a signal.",
  unkept: "This is too much for the device to keep. It is lost if you reload or close Larder.",
  page: "Web page",
  /** @param {number} characters */
  pageSize: (characters) => `${numeral(Math.ceil(characters / 1000))} KB`,
  /** @param {string} site */
  from: (site) => `From ${site}`,
  noSource: "Leave out the source",
  toList: "Add to the shopping list instead",
  asRecipe: "Import as a recipe instead",

  refused: "Your browser can still open it, and bring it here in one of these ways.",
  failed: "That could not be imported",
  ways: {
    title: "Other ways in",
    open: "Open the page",
    openHint: "Select all of it, or just the recipe, and copy",
    paste: "Paste the page or its text",
    bookmarklet: "Use the bookmarklet",
    bookmarkletHint: "Sends the page that you are looking at",
    share: "Share to Larder",
    shareHint: "With Larder installed, select the recipe’s text, tap Share and choose Larder",
  },

  bookmarklet: {
    title: "The bookmarklet",
    name: "Save to Larder",
    about:
      "A bookmark that sends the open page here, even from a site that turns Larder’s server away. You see a preview before anything is saved.",
    drag: "On a computer, drag this to the bookmarks bar:",
    notHere: "Drag it to the bookmarks bar, and use it on a recipe’s page.",
    phone: "On a phone, bookmark any page, then edit the bookmark and paste this as its address.",
    address: "The bookmark’s address",
    policy:
      "If nothing happens when you use it, the site’s policy blocks bookmarklets. Copy the page and paste it here instead.",
    popUp:
      "Larder’s window was blocked. Allow pop-ups here, or copy the page and paste it into Larder.",
    waiting: "Waiting for the page…",
    blocked: {
      title: "The page did not arrive",
      text: "The site’s policy stops the bookmarklet. Copy the page, and paste it here instead.",
    },
  },

  preview: {
    title: "Preview",
    shownAs: "Show as",
    layouts: { beside: "Beside the steps", classic: "Classic" },
    lines: "Lines",
    linesHint: "Larder has guessed what each line is. Tap any that is wrong.",
    edit: "Edit first",
    asText: "Read it as plain text instead",
    warnings: "Worth checking",
    duplicate: "You already have this recipe",
    openDuplicate: "Open it",
    saveAnyway: "Save a copy",
    tooLong: "This recipe is over 1 MB. Go back, and paste only the recipe itself.",
    /** @param {string} title */
    saved: (title) => `Saved ${title}`,
    retry: "Try again",
  },

  kinds: {
    title: "Title",
    description: "Description",
    header: "Header",
    ingredient: "Ingredient",
    step: "Step",
    note: "Note",
    skip: "Leave out",
  },
  kindOf: "This line is",
  /** @param {string} kind */
  marked: (kind) => `Marked as “${kind}”`,
  /** @param {number} count */
  alsoNext: (count) => count === 1 ? "The next too" : `The next ${numeral(count)} too`,

  files: {
    title: "From another app",
    choose: "Choose files…",
    apps:
      "Grocery, Paprika, Mealie, Tandoor, Nextcloud Cookbook, Cooklang, RecipeMD, MealMaster or a Larder export",
    beside: "Put ingredients beside steps",
    drop: "Drop files to import them",
    folder: "A folder cannot be sent as it is. Zip it, and drop the zip.",
    recent: "Files",
    waiting: "Waiting its turn",
    /** @param {number} fraction */
    uploading: (fraction) => `Uploading, ${Math.floor(fraction * 100)}%`,
    recalling: "Fetching the report…",
    running: "Importing…",
    outOfTouch: "No connection. The import carries on at the server",
    stopped: "Stopped",
    failed: "Failed",
    noRecipes: "Finished, with no recipes",
    stop: "Stop",
    stopAll: "Stop all",
    /** @param {string} name */
    stopOne: (name) => `Stop ${name}`,
    /** @param {string} name */
    retryOne: (name) => `Try ${name} again`,
    /** @param {string} name */
    progressOf: (name) => `Progress of ${name}`,
    notSent: "The file did not reach the server. Check your connection, and try again.",
    tooLargeForProxy:
      "The proxy in front of Larder refused a file this large. Raise its limit, or run `larder import` on the server.",
    /** @param {string} name @param {string} outcome */
    ended: (name, outcome) => `${name}: ${outcome}`,
  },

  report: {
    title: "Report",
    /** @param {{imported: number, duplicate: number, failed: number}} counts */
    counts: ({ imported, duplicate, failed }) =>
      [
        imported > 0 && `${numeral(imported)} imported`,
        duplicate > 0 && `${numeral(duplicate)} already here`,
        failed > 0 && `${numeral(failed)} failed`,
      ].filter(Boolean).join(", "),
    groups: {
      failed: "Not imported",
      warned: "Imported, but worth checking",
      imported: "Imported",
      duplicate: "Already here",
    },
    /** @param {number} count */
    more: (count) => `Show more (${numeral(count)} left)`,
    gone: {
      title: "No report to show",
      text: "Reports come from the server, which keeps them for a day.",
    },
  },

  layout: {
    title: "Ingredients beside steps",
    use: "Use this layout",
    working: "Placing the ingredients…",
    same: { title: "Nothing to move", text: "Each ingredient already stands beside its step." },
    done: "Ingredients are now beside their steps",
  },

  list: {
    title: "Import a list",
    box: "Text, a Markdown checklist or CSV",
    choose: "Choose a file…",
    next: "Continue",
    nothing: "Paste a list, or choose a file.",
    noItems: "No items were found in that. Put one on each line.",
    pick: "Choose what to add",
    /** @param {number} count */
    found: (count) => `${counted(count, "item")} found`,
    ticked: "Already ticked",
    tooLong: "Too long for the list",
    /** @param {number} count */
    add: (count) => count === 0 ? "Add" : `Add ${counted(count, "item")}`,
  },
};
