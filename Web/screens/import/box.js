import { button, iconButton } from "../../ui/button.js";
import { create, h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { showToast } from "../../ui/toast.js";
import { words } from "../../words.js";
import { importing as text } from "../../words/import.js";
import { addressIn, isBlank, pasted, siteOf } from "./source.js";

/** @import { Draft } from "./draft.js" */
/** @import { Source } from "./source.js" */

/** The one box, for an address, a page or text. */
export class Box {
  #draft;
  #onChange;
  #field;

  /** @param {Draft} draft @param {{onChange: () => void, onSubmit: () => void}} listeners */
  constructor(draft, { onChange, onSubmit }) {
    this.#draft = draft;
    this.#onChange = onChange;
    this.#field = create("textarea", {
      dir: "auto",
      autocapitalize: "off",
      placeholder: text.boxHint,
      oninput: () => this.#typed(),
      onpaste: (/** @type {ClipboardEvent} */ event) => this.#pasted(event),
      onkeydown: (/** @type {KeyboardEvent} */ event) => {
        if (event.key !== "Enter" || event.isComposing || event.shiftKey) return;
        if (!event.metaKey && !event.ctrlKey && !addressIn(this.#field.value)) return;
        event.preventDefault();
        onSubmit();
      },
    });
  }

  view() {
    const { typed, page, url } = this.#draft.source;
    if (this.#field.value !== typed) this.#field.value = typed;
    this.#field.rows = typed.includes("\n") ? 9 : 4;
    const isAttached = page && !typed;
    const forget = iconButton({ label: text.noSource, look: "plain", icon: "close" }, {
      onclick: () => this.#put({ typed, page }),
    });
    return [
      isAttached
        ? h("p", { class: "attached" }, icon("note"), text.page, " · ", text.pageSize(page.length))
        : h("label", { class: "field" }, h("span", {}, text.box), this.#field),
      url && h("p", { class: "source" }, h("span", {}, text.from(siteOf(url))), forget),
    ];
  }

  /** Paste while the box is empty, and then Clear. */
  tool() {
    const held = this.#draft.source;
    if (isBlank(held)) {
      return button({ label: text.paste, look: "tinted" }, { onclick: () => this.paste() });
    }
    const onclick = () => {
      this.#draft.finish();
      this.#onChange();
      showToast(text.cleared, { label: words.undo, run: () => this.#put(held, "beside") });
    };
    return button({ label: text.clear, look: "tinted" }, { onclick });
  }

  focus() {
    this.#field.focus();
  }

  /** Takes the clipboard in place of what is there. Resolves with whether it could. */
  async paste() {
    const clipboard = await readClipboard();
    if (clipboard?.plain || clipboard?.html) {
      this.#put(pasted(this.#draft.source, clipboard), "beside");
      return true;
    }
    showToast(clipboard ? text.clipboardEmpty : text.pasteByHand);
    this.focus();
    return false;
  }

  /** @param {Source} source @param {"beside"} [manner] Sets aside what was typed. */
  #put(source, manner) {
    if (manner) this.#draft.receive(source);
    else this.#draft.source = source;
    this.#onChange();
  }

  /** Text that has been edited is no longer what its page says. */
  #typed() {
    const typed = this.#field.value;
    this.#put({ typed, url: addressIn(typed) ? undefined : this.#draft.source.url });
  }

  /** A paste into the midst of some text is left to the browser. @param {ClipboardEvent} event */
  #pasted(event) {
    const { value, selectionStart, selectionEnd } = this.#field;
    const plain = event.clipboardData?.getData("text/plain") ?? "";
    const html = event.clipboardData?.getData("text/html") ?? "";
    const isAll = value.trim() === "" || selectionEnd - selectionStart === value.length;
    const outdoesAddress = addressIn(value) && (/\s/.test(plain.trim()) || addressIn(plain));
    if (!(isAll || outdoesAddress) || !(plain || html)) return;
    event.preventDefault();
    this.#put(pasted(this.#draft.source, { plain, html }));
  }
}

/** Nothing if the browser will not say, as over plain HTTP. */
async function readClipboard() {
  try {
    const [item] = await navigator.clipboard.read();
    const [plain, html, link] = await Promise.all(
      ["text/plain", "text/html", "text/uri-list"].map(async (type) =>
        item?.types.includes(type) ? (await item.getType(type)).text() : ""
      ),
    );
    return { plain: plain || link, html };
  } catch {
    return;
  }
}
