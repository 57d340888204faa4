// The sheet for the calendar feed's address, which only the server knows.

import { button, linkButton } from "../../ui/button.js";
import { copyField } from "../../ui/copy.js";
import { create, h, render } from "../../ui/dom.js";
import { fieldError } from "../../ui/field.js";
import { focusOn } from "../../ui/focus.js";
import { showSheet } from "../../ui/sheet.js";
import { plan } from "../../words/plan.js";
import { call, explain } from "../household/server.js";

/** @import { Outcome } from "../household/server.js" */

/** @typedef {"replace" | "revoke"} Ending */
/** @typedef {{kind: "unknown"} | {kind: "off"}
 *   | {kind: "on", address: string, field: Element, asking?: Ending}} State */

const text = plan.feed;
const PATH = "/api/v1/plan/feed";

export const openFeed = () => new FeedSheet();

class FeedSheet {
  #element = create("div", { class: "feed" });
  #controls = create("div", { class: "feed" });
  /** @type {State} */
  #state = { kind: "unknown" };
  /** How the last request went. @type {{kind: "waiting"} | {kind: "done" | "failed", words: string}} */
  #request = { kind: "done", words: "" };

  constructor() {
    const retry = () => this.#state.kind === "unknown" && this.#send("GET", "");
    addEventListener("online", retry);
    const onClose = () => removeEventListener("online", retry);
    showSheet({ title: text.title, content: this.#element, onClose });
    retry();
  }

  /** @param {"GET" | "POST" | "DELETE"} method @param {string} success */
  async #send(method, success) {
    if (this.#request.kind === "waiting") return;
    this.#request = { kind: "waiting" };
    this.#draw();
    /** @type {Outcome<{address?: string | null}>} */
    const outcome = await call(method, PATH, {
      body: method === "POST" ? {} : undefined,
      field: method === "DELETE" ? undefined : "address",
    });
    if (outcome.kind === "done") {
      this.#request = { kind: "done", words: success };
      return this.#show(stateFor(outcome.body.address));
    }
    const isOffline = outcome.kind === "unreachable";
    this.#request = { kind: "failed", words: isOffline ? text.offline : explain(outcome) };
    // Only the answer may have been lost, and then the address on show no longer works.
    this.#show(isOffline ? { kind: "unknown" } : this.#state);
  }

  /** @param {State} state */
  #show(state) {
    const hadFocus = this.#controls.contains(document.activeElement);
    this.#state = state;
    this.#draw();
    if (hadFocus) focusOn(this.#controls);
  }

  #draw() {
    const request = this.#request;
    const status = request.kind === "waiting"
      ? text.loading
      : request.kind === "done" && request.words;
    render(this.#controls, this.#choices());
    render(
      this.#element,
      h("p", {}, text.intro),
      h("p", { class: "hint", role: "status" }, status),
      request.kind === "failed" && fieldError(request.words),
      this.#controls,
    );
  }

  #choices() {
    const state = this.#state;
    switch (state.kind) {
      case "unknown":
        return button({ label: text.retry, look: "tinted" }, {
          hidden: this.#request.kind === "waiting",
          onclick: () => this.#send("GET", ""),
        });
      case "off":
        return button({ label: text.make, look: "tinted", icon: "calendar" }, {
          onclick: () => this.#send("POST", text.made),
        });
      case "on":
        return state.asking ? this.#question(state, state.asking) : this.#address(state);
    }
  }

  /** @param {State & {kind: "on"}} state */
  #address(state) {
    /** @param {Ending} asking */
    const ask = (asking) =>
      button({ label: text[asking], look: "plain" }, {
        onclick: () => {
          if (this.#request.kind === "waiting") return;
          this.#request = { kind: "done", words: "" };
          this.#show({ ...state, asking });
        },
      });
    const href = state.address.replace(/^https?:/, "webcal:");
    return [
      state.field,
      linkButton({ label: text.open, look: "tinted", icon: "calendar" }, { href }),
      h("div", { class: "actions" }, ask("replace"), ask("revoke")),
    ];
  }

  /** @param {State & {kind: "on"}} state @param {Ending} ending */
  #question(state, ending) {
    const end = () =>
      ending === "replace" ? this.#send("POST", text.replaced) : this.#send("DELETE", text.revoked);
    return [
      fieldError(text[`${ending}Effect`]),
      button({ label: text.keep, look: "tinted" }, {
        onclick: () => this.#show({ ...state, asking: undefined }),
      }),
      button({ label: text[ending], look: "danger" }, { onclick: end }),
    ];
  }
}

/** @param {string | null | undefined} given @returns {State} */
function stateFor(given) {
  if (!given) return { kind: "off" };
  const address = new URL(given, location.href).href;
  return {
    kind: "on",
    address,
    field: copyField({ kind: "link", label: text.address, value: address }),
  };
}
