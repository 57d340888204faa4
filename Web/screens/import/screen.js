import { h, render } from "../../ui/dom.js";
import { toasts } from "../../ui/toast.js";
import { words } from "../../words.js";
import { screenHeader } from "../shell/header.js";
import { currentDraft } from "./draft.js";
import { PreviewPage } from "./preview.js";
import { ReportPage } from "./report.js";
import { StartPage } from "./start.js";

/** @import { Session } from "../../session.js" */
/** @import { Child, View } from "../../ui/dom.js" */

/** @typedef {{title: string, below?: Child, main: View, dock?: Child}} Parts */

/** The box at `/import`, its `?preview`, or the `?report` of a file. */
export class ImportScreen {
  #session;
  #root;
  #visit = new AbortController();
  /** @type {{parts: () => Parts}} */
  #page;

  /** @param {Session} session @param {HTMLElement} root */
  constructor(session, root) {
    this.#session = session;
    this.#root = root;
    const draft = currentDraft();
    if (session.view.rows.get("recipe", draft.preview?.editedAs ?? "")) draft.finish();
    const query = new URLSearchParams(location.search);
    const report = query.get("report");
    if (report) this.#page = new ReportPage(session, report);
    else if (query.has("preview") && draft.preview) {
      this.#page = new PreviewPage(session, draft, draft.preview);
    } else this.#page = new StartPage(session, draft, this.#visit.signal);
  }

  draw() {
    const { title, below, main, dock } = this.#page.parts();
    document.title = words.pageTitle(title);
    render(
      this.#root,
      screenHeader(this.#session, { title, back: true, below }),
      main,
      h("footer", { class: dock ? "dock importing" : "dock bare" }, toasts, dock),
    );
  }

  leave() {
    this.#visit.abort();
  }
}
