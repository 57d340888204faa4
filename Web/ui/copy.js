import { words } from "../words.js";
import { button, iconButton } from "./button.js";
import { create, h, render } from "./dom.js";

/** Text to hand on, in a box of its own with Copy and, for a link where the phone can, Share.
 * @param {{kind: "link" | "secret" | "text", label: string, value: string}} options */
export function copyField({ kind, label, value }) {
  const root = create("div", { class: "field copy" });
  const props = { readonly: true, "aria-label": label, onfocus: () => box.select() };
  /** @type {HTMLInputElement | HTMLTextAreaElement} */
  const box = kind === "text"
    ? create("textarea", { ...props, rows: 8, dir: "auto" })
    : create("input", { ...props, type: "text" });
  box.defaultValue = value;
  const onclick = async () => show(await copy(box) ? words.copy.copied : words.copy.failed);
  // It rejects when the user closes the system's sheet.
  const share = () => navigator.share({ url: value }).catch(() => {});

  /** @param {string} outcome */
  function show(outcome) {
    render(
      root,
      h("span", {}, label, h("span", { role: "status" }, outcome)),
      box,
      button({ label: words.copy.copy, look: "tinted" }, { onclick }),
      kind === "link" && "share" in navigator &&
        iconButton({ label: words.copy.share, look: "tinted", icon: "share" }, { onclick: share }),
    );
  }

  show("");
  return root;
}

/** @param {HTMLInputElement | HTMLTextAreaElement} box @returns {Promise<boolean>} */
async function copy(box) {
  try {
    await navigator.clipboard.writeText(box.value);
    return true;
  } catch {
    // Plain HTTP has no `navigator.clipboard`, and iOS selects only through a range.
    box.focus();
    box.setSelectionRange(0, box.value.length);
    return document.execCommand("copy");
  }
}
