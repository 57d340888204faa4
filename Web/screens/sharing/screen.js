import { limits } from "../../sync/protocol.js";
import { button } from "../../ui/button.js";
import { create, h, render } from "../../ui/dom.js";
import { choiceField, fieldError, lengthError, readForm, textField } from "../../ui/field.js";
import { goTo, leaveFor } from "../../ui/navigation.js";
import { toasts } from "../../ui/toast.js";
import { words } from "../../words.js";
import { importing } from "../../words/import.js";
import { sharedAddress } from "../import/source.js";
import { ShownList } from "../list/shown.js";
import { itemsIn } from "../list/typed.js";
import { shows } from "../settings/choices.js";
import { screenHeader } from "../shell/header.js";
import { openStores } from "../stores/changes.js";
import { chooseStore } from "../stores/menu.js";
import { incoming } from "./incoming.js";

/** @import { Session } from "../../session.js" */
/** @import { Store } from "../../sync/protocol.js" */
/** @typedef {{text: string, note: string, store?: string}} Draft */

const text = words.incoming;

/** Items from a link or another app, to confirm. Edits are kept in the page's history entry, which
 * the list then replaces: a reload loses nothing, and Back cannot add them twice. */
export class AddScreen {
  #session;
  #root;
  /** @type {Draft} */
  #start;
  /** @type {{kind: "editing", error?: string} | {kind: "saving"}} */
  #state = { kind: "editing" };
  #box = create("textarea", { name: "text", rows: 6, dir: "auto" });

  /** @param {Session} session @param {HTMLElement} root */
  constructor(session, root) {
    this.#session = session;
    this.#root = root;
    const { items, note } = incoming(new URLSearchParams(location.search));
    this.#start = history.state?.draft ?? { text: items.join("\n"), note };
    this.#box.value = this.#start.text;
  }

  /** @param {Store} store */
  draw(store) {
    if (isForImport()) return;
    document.title = words.pageTitle(text.title);
    const options = openStores(this.#session.view.rows)
      .map(({ id, name }) => ({ value: id, label: name }));
    const chosen = options.find(({ value }) => value === this.#start.store)?.value ?? store.id;
    const confirm = text.confirm(itemsIn(this.#box.value).length);
    const form = {
      id: "incoming",
      class: "incoming",
      oninput: (/** @type {Event} */ event) => this.#edited(draftIn(event)),
      onsubmit: (/** @type {Event} */ event) => {
        event.preventDefault();
        this.#confirm(draftIn(event), store);
      },
    };
    render(
      this.#root,
      screenHeader(this.#session, { title: text.title }),
      h(
        "main",
        { key: "incoming", class: "screen-body" },
        h(
          "form",
          form,
          h("label", { class: "field" }, h("span", {}, text.items), this.#box),
          this.#start.note && textField(words.add.note, { name: "note", value: this.#start.note }),
          choiceField(text.store, { name: "store", value: chosen, options }),
          shows("recipes") && location.search !== "" &&
            button({ label: importing.asRecipe, look: "plain", icon: "book" }, {
              onclick: importShare,
            }),
        ),
      ),
      h(
        "footer",
        { class: "dock incoming" },
        toasts,
        this.#state.kind === "editing" && fieldError(this.#state.error),
        h(
          "div",
          { class: "actions" },
          button({ label: words.cancel, look: "tinted" }, { onclick: showList }),
          button({ label: confirm, look: "filled" }, { type: "submit", form: form.id }),
        ),
      ),
    );
  }

  /** @param {Draft} draft */
  #edited(draft) {
    if (this.#state.kind === "saving") return;
    this.#state = { kind: "editing" };
    this.#session.draw();
    try {
      history.replaceState({ ...history.state, draft }, "");
    } catch (error) {
      // Safari limits how often this may be done. The next key tries again.
      console.warn(error);
    }
  }

  /** @param {Draft} draft @param {Store} current */
  async #confirm(draft, current) {
    if (this.#state.kind === "saving") return;
    this.#state = { kind: "saving" };
    const store = this.#session.view.rows.get("store", draft.store ?? "") ?? current;
    const items = itemsIn(draft.text).map((text) => ({ id: this.#session.newId(), text }));
    const error = draftError(draft) ??
      await new ShownList(this.#session, store).add(items, draft.note, "undoable");
    if (error) {
      this.#state = { kind: "editing", error };
      return this.#session.draw();
    }
    chooseStore(store.id);
    showList();
  }
}

/** A shared web page goes on to the import, which sends it back with `shared` if it is no recipe.
 * Returns whether this screen is being left. */
function isForImport() {
  if (location.pathname !== "/add") return true;
  const query = new URLSearchParams(location.search);
  const address = shows("recipes") && !query.has("shared") && sharedAddress(query);
  if (!address) return false;
  query.set("shared", address);
  leaveFor(`/import?${query}`);
  return true;
}

const importShare = () => leaveFor(`/import${location.search}`);

/** @param {Event} event Of the form. @returns {Draft} */
function draftIn(event) {
  const value = readForm(/** @type {HTMLFormElement} */ (event.currentTarget));
  return { text: value("text"), note: value("note"), store: value("store") };
}

/** @param {Draft} draft */
function draftError(draft) {
  const items = itemsIn(draft.text);
  if (items.length === 0) return text.nothing;
  return [...items, draft.note].map((each) => lengthError(each, limits.textCharacters))
    .find(Boolean);
}

/** In this screen's place in the history. */
function showList() {
  history.replaceState(null, "", "/");
  goTo("/");
}
