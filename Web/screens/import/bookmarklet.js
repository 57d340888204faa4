// The bookmarklet opens `/import` and hands it the page. It holds no secret: the window that it
// opens is signed in by itself, and only ever previews what it is handed.

import { linkButton } from "../../ui/button.js";
import { copyField } from "../../ui/copy.js";
import { h } from "../../ui/dom.js";
import { fieldError } from "../../ui/field.js";
import { showSheet } from "../../ui/sheet.js";
import { importing } from "../../words/import.js";

const text = importing.bookmarklet;

const READY = "larder-ready";
const PATIENCE = 10_000;

/** @param {string} origin Larder's. */
function bookmarkletFor(origin) {
  const script = [
    `(()=>{const o=${JSON.stringify(origin)},`,
    `w=open(o+"/import?bookmarklet&url="+encodeURIComponent(location.href));`,
    `if(!w)return void alert(${JSON.stringify(text.popUp)});`,
    `addEventListener("message",e=>{if(e.source===w&&e.data==="${READY}")`,
    `w.postMessage({page:"<!DOCTYPE html>"+document.documentElement.outerHTML},o)})})()`,
  ];
  return `javascript:${encodeURI(script.join(""))}`;
}

export function showBookmarklet() {
  const href = bookmarkletFor(location.origin);
  /** @param {Event} event */
  const onclick = (event) => {
    event.preventDefault();
    show(content(text.notHere));
  };
  /** @param {string} [reminder] */
  const content = (reminder) => [
    h("p", {}, text.about),
    h("p", { class: "hint" }, text.drag),
    linkButton({ label: text.name, look: "tinted" }, { href, onclick }),
    fieldError(reminder),
    h("p", { class: "hint" }, text.phone),
    address,
    h("p", { class: "hint" }, text.policy),
  ];
  const address = copyField({ kind: "secret", label: text.address, value: href });
  const show = showSheet({ title: text.title, content: content() });
}

/** The page at `url`, from the window that opened this one. Nothing if it does not come, as when
 * its opener policy has cut the two apart.
 * @param {string | undefined} url @returns {Promise<string | undefined>} */
export const pageFromOpener = (url) =>
  new Promise((resolve) => {
    const { opener } = globalThis;
    if (!opener || !url) return resolve(undefined);
    const { origin } = new URL(url);
    const signal = AbortSignal.timeout(PATIENCE);
    signal.addEventListener("abort", () => resolve(undefined));
    addEventListener("message", (event) => {
      const isFromPage = event.source === opener && event.origin === origin;
      if (isFromPage && typeof event.data?.page === "string") resolve(event.data.page);
    }, { signal });
    opener.postMessage(READY, origin);
  });
