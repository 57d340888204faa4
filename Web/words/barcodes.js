import { counted } from "./grammar.js";

export const barcodes = {
  title: "Barcodes",
  scanTo: { list: "Scan to the list", pantry: "Scan to the pantry" },
  addedTo: { list: "Added to the list", pantry: "Added to the pantry" },
  digits: "Barcode digits",
  add: "Add",
  photo: "Use a photo",
  readingPhoto: "Reading the photo…",
  noneInPhoto:
    "No barcode was found in that photo. Take it straight on, sharp and in good light, or type the digits.",
  offline:
    "This browser needs the server to read barcodes, and cannot reach it. Type the digits, which works offline.",
  noList: "There is no list to add to yet. Try again once Larder has synced.",
  problems: {
    invalid_barcode: "A barcode has 8, 12 or 13 digits. Include any small ones at either end.",
    wrong_check_digit: "Those digits do not add up, so one is wrong. Compare them with the pack.",
  },
  needsName: "That barcode needs a name before it can be added.",
  unnamed: "Not added yet: name it",
  /** @param {string} name @param {number} count */
  added: (name, count) => count > 1 ? `Added ${name}, ${count} in all` : `Added ${name}`,
  /** @param {number} count @param {string | null} size */
  packs: (count, size) => count === 1 ? size ?? "" : size ? `${count} × ${size}` : `${count}`,
  /** @param {string} name */
  options: (name) => `Options for ${name}`,
  oneMore: "One more",
  oneLess: "One less",
  rename: "Rename",
  forget: "Forget",
  /** @param {string} name */
  forgotten: (name) => `Forgot the barcode of ${name}`,
  remembered: "Remembered",
  search: "Find a name or a code",
  noneYet: "Products that you scan and name will be listed here.",
  noMatch: "No barcode matches that.",
  /** @param {number} count */
  more: (count) => `Search to find the other ${counted(count, "barcode")}.`,
  /** @param {number} count @param {boolean} looksUp */
  summary: (count, looksUp) =>
    `${count === 0 ? "None" : count} remembered · look-up ${looksUp ? "on" : "off"}`,

  camera: {
    starting: "Starting the camera…",
    aim: "Hold a barcode in the frame",
    struggling: "None found. Hold it flat, a little further off.",
    start: "Start the camera",
    paused: "The camera is paused.",
    hidden: "The camera is off while Larder is in the background.",
    refused:
      "Larder may not use the camera. Allow it in the browser’s settings for this site, or use a photo or type the digits.",
    busy:
      "The camera did not start. Close other apps that use it, or use a photo or type the digits.",
    none: "No camera was found. Use a photo, or type the digits.",
    http: "Browsers allow a live camera only over HTTPS. Use a photo, or type the digits.",
  },

  naming: {
    title: "What is this?",
    rename: "Rename the product",
    /** @param {string} code */
    unknown: (code) => `${code} is new. Name it once, and the whole household will know it.`,
    /** @param {string} code */
    known: (code) => `Barcode ${code}`,
    name: "Name",
    isCode: "That is a barcode. Please type what the product is called.",
    size: "Pack size (optional)",
    sizes: "Such as 500 g",
  },

  lookup: {
    title: "Look up new barcodes",
    note: "For the whole household",
    what:
      "When this is on, your server sends the digits of each new barcode to Open Food Facts, a public food database, and suggests the name that it finds. They see those digits, the time and your server’s internet address. No pictures, names or lists are sent.",
    asking: "Asking Open Food Facts…",
    offline: "The look-up needs a connection. Name the product yourself.",
    check: "A suggestion. Change it to what you would write on a list.",
    use: "Use this",
    source: "Open Food Facts",
    licence: "Open Database License",
    /** @template Link @param {Link} source @param {Link} licence */
    credit: (source, licence) => ["Data from ", source, ", under the ", licence, " (ODbL)."],
  },
};
