import { Preference, storageKey } from "../../ui/preference.js";
import { addressIn } from "./source.js";

/** @import { Layout, Preview } from "./server.js" */
/** @import { Source } from "./source.js" */

/** `isStale` while its lines have corrections that its texts lack. `editedAs` is the id that the
 * editor will save it under.
 * @typedef {Preview & {url?: string, isStale?: boolean, editedAs?: string}} KeptPreview */
/** `setAside` is what was being typed when something came from elsewhere. It comes back afterwards,
 * the latest first.
 * @typedef {{source: Source, preview?: KeptPreview, setAside?: Source[]}} Kept */

const KEY = storageKey("importDraft");
/** A large page must leave room in storage for the drafts of recipes. */
const MOST_CHARACTERS = 2_000_000;

/** @type {Preference<Layout>} */
export const layout = new Preference("importLayout", /** @type {Layout} */ ("beside"));

/** The import in hand, which outlives a reload. A `Preference` would not say if it did not fit. */
export class Draft {
  /** @type {Kept} */
  #kept = stored() ?? { source: { typed: "" } };
  isStored = true;

  get source() {
    return this.#kept.source;
  }

  set source(source) {
    this.#keep({ source, setAside: this.#kept.setAside });
  }

  get preview() {
    return this.#kept.preview;
  }

  set preview(preview) {
    this.#keep({ ...this.#kept, preview });
  }

  /** For what comes from a link, a share or the bookmarklet. @param {Source} source */
  receive(source) {
    const { source: held, setAside = [] } = this.#kept;
    const isWork = held.typed.trim() !== "" && !addressIn(held.typed);
    this.#keep({
      source,
      setAside: isWork && held.typed !== source.typed ? [held, ...setAside] : setAside,
    });
  }

  finish() {
    const [source = { typed: "" }, ...setAside] = this.#kept.setAside ?? [];
    this.#keep({ source, setAside });
  }

  /** @param {Kept} kept */
  #keep(kept) {
    this.#kept = kept;
    // A page can be sent again, which typing cannot.
    const withoutPage = { ...kept, source: { ...kept.source, page: undefined } };
    this.isStored = store(kept);
    if (!this.isStored) this.isStored = store(withoutPage) && kept.source.typed !== "";
  }
}

/** @param {Kept} kept */
function store(kept) {
  try {
    const json = JSON.stringify(kept);
    if (json.length <= MOST_CHARACTERS) localStorage.setItem(KEY, json);
    return json.length <= MOST_CHARACTERS;
  } catch {
    return false;
  }
}

/** @returns {Kept | undefined} */
function stored() {
  try {
    const kept = JSON.parse(localStorage.getItem(KEY) ?? "null");
    return typeof kept?.source?.typed === "string" ? kept : undefined;
  } catch {
    return;
  }
}

/** @type {Draft | undefined} */
let draft;

export const currentDraft = () => draft ??= new Draft();
