import { button } from "../../ui/button.js";
import { h } from "../../ui/dom.js";
import { fieldError } from "../../ui/field.js";
import { goDeeper } from "../../ui/navigation.js";
import { notice } from "../../ui/notice.js";
import { importing as text } from "../../words/import.js";
import { connectionNotice } from "../status/status.js";
import { pageFromOpener } from "./bookmarklet.js";
import { Box } from "./box.js";
import { Files } from "./files.js";
import { server, whyNot } from "./server.js";
import { addressIn, attempts, isBlank, sharedAddress } from "./source.js";
import { bookmarkletSection, toListInstead, waysRound } from "./ways.js";

/** @import { Session } from "../../session.js" */
/** @import { Failure } from "../household/server.js" */
/** @import { Draft } from "./draft.js" */

/** `blocked`: the bookmarklet opened this window, but no page came.
 * @typedef {{kind: "editing" | "empty" | "awaiting" | "blocked" | "reading"}
 *   | {kind: "failed", failure: Failure}} State */

/** Where an import begins: the box, and other apps' files. */
export class StartPage {
  #session;
  #draft;
  #visit;
  #box;
  #files;
  /** @type {State} */
  #state = { kind: "editing" };

  /** @param {Session} session @param {Draft} draft @param {AbortSignal} visit */
  constructor(session, draft, visit) {
    this.#session = session;
    this.#draft = draft;
    this.#visit = visit;
    this.#box = new Box(draft, {
      onChange: () => this.#show({ kind: "editing" }),
      onSubmit: () => this.#read(),
    });
    this.#files = new Files(session, visit);
    this.#takeAddress();
  }

  /** @returns {import("./screen.js").Parts} */
  parts() {
    const { kind } = this.#state;
    const busy = kind === "reading"
      ? text.reading
      : kind === "awaiting" && text.bookmarklet.waiting;
    const isOffline = this.#session.view.connection.kind === "offline";
    const main = h(
      "main",
      { key: "import", class: "screen-body import" },
      connectionNotice(this.#session),
      isOffline && kind !== "failed" && notice({ tone: "advice", ...text.offline }),
      h(
        "div",
        { class: "import-box", "aria-busy": Boolean(busy) && "true" },
        this.#box.view(),
        fieldError(kind === "empty" ? text.nothing : this.#draft.isStored ? "" : text.unkept),
        h(
          "div",
          { class: "actions" },
          this.#box.tool(),
          button({ label: busy || text.read, look: "filled" }, {
            "aria-disabled": Boolean(busy) && "true",
            onclick: () => this.#read(),
          }),
        ),
        toListInstead(this.#draft),
      ),
      this.#trouble(),
      !this.#needsWayRound && bookmarkletSection(),
      this.#files.view(),
    );
    return { title: text.title, main };
  }

  get #needsWayRound() {
    const state = this.#state;
    if (state.kind !== "failed") return state.kind === "blocked";
    return state.failure.kind === "refused" && Boolean(addressIn(this.#draft.source.typed));
  }

  #trouble() {
    const state = this.#state;
    const { typed, url } = this.#draft.source;
    const paste = async () => await this.#box.paste() && this.#read();
    return [
      state.kind === "blocked" && notice(text.bookmarklet.blocked),
      state.kind === "failed" && failureNotice(state.failure),
      this.#needsWayRound && waysRound(addressIn(typed) ?? url, paste),
    ];
  }

  /** @param {State} state */
  #show(state) {
    this.#state = state;
    if (!this.#visit.aborted) this.#session.draw();
  }

  /** What the address brings leaves it, so that neither a reload nor Back brings it again. */
  async #takeAddress() {
    const query = new URLSearchParams(location.search);
    if (location.search === "") return;
    if (query.has("preview") && history.state?.cameFromApp) return passOverPreview();
    const address = sharedAddress(query);
    const shared = query.has("shared") ? location.search : undefined;
    history.replaceState({ ...history.state, shared }, "", location.pathname);
    const url = addressIn(query.get("url") ?? "");
    if (query.has("bookmarklet")) return this.#awaitPage(url);
    const [title, body] = ["title", "text"].map((name) => query.get(name)?.trim() ?? "");
    const typed = body.startsWith(title) ? body : `${title}\n${body}`.trim();
    if (!address && !typed) return;
    this.#draft.receive(address ? { typed: address } : { typed, url });
    // The screen is not there to be drawn yet.
    await Promise.resolve();
    this.#read();
  }

  /** @param {string | undefined} url */
  async #awaitPage(url) {
    const state = this.#state = { kind: "awaiting" };
    this.#draft.receive({ typed: "", url });
    const page = await pageFromOpener(url);
    if (this.#state !== state) return;
    if (!page) return this.#show({ kind: "blocked" });
    this.#draft.source = { typed: "", page, url };
    this.#read();
  }

  async #read() {
    if (this.#state.kind === "reading") return;
    if (isBlank(this.#draft.source)) {
      this.#show({ kind: "empty" });
      return this.#box.focus();
    }
    // Its lines may have been corrected.
    if (this.#draft.preview?.lines) return goDeeper("/import?preview");
    /** @type {State} */
    const reading = { kind: "reading" };
    this.#show(reading);
    /** @type {Failure} */
    let failure = { kind: "unreachable" };
    for (const { content, url } of attempts(this.#draft.source)) {
      const outcome = await server.preview(content, url);
      if (this.#state !== reading || this.#visit.aborted) return;
      if (outcome.kind === "done") {
        this.#draft.preview = { ...outcome.body, url };
        return goDeeper("/import?preview");
      }
      failure = outcome;
      if (outcome.kind === "unreachable") break;
    }
    this.#show({ kind: "failed", failure });
  }
}

/** Back has led to the preview of something that has since been saved. So does the editor's
 * `leaveFor`, which has moved on by the next task. */
const passOverPreview = () =>
  void setTimeout(() => location.search === "?preview" && history.back());

/** The remedy for a site's refusal is in the rows below. @param {Failure} failure */
const failureNotice = (failure) =>
  failure.kind === "refused" && failure.problem.code === "site_refused"
    ? notice({ title: failure.problem.cause, text: text.refused })
    : notice({ title: text.failed, text: whyNot(failure) });
