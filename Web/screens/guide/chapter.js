import { iconButton } from "../../ui/button.js";
import { drawn, h, render } from "../../ui/dom.js";
import { emptyState } from "../../ui/empty.js";
import { focusOn } from "../../ui/focus.js";
import { jumpShortcuts, openJumpTo } from "../../ui/jump.js";
import { row } from "../../ui/row.js";
import { section } from "../../ui/section.js";
import { useShortcuts } from "../../ui/shortcuts.js";
import { toasts } from "../../ui/toast.js";
import { scrollerOf } from "../../ui/viewport.js";
import { words } from "../../words.js";
import { guideWords as text } from "../../words/guide.js";
import { screenHeader } from "../shell/header.js";
import { prose } from "./prose.js";
import { addressOf, chaptersOf, loadGuide } from "./text.js";
import { isNewVisit } from "./visit.js";

/** @import { Session } from "../../session.js" */
/** @import { JumpKind } from "../../ui/jump.js" */
/** @import { Guide, Section } from "./text.js" */

export async function loadChapter() {
  return ChapterScreen.bind(null, await loadGuide());
}

/** One chapter of the guide, at `?id=CHAPTER&section=SECTION`. */
class ChapterScreen {
  #session;
  #root;
  #chapter;
  #next;

  /** @param {Guide} guide @param {Session} session @param {HTMLElement} root */
  constructor(guide, session, root) {
    this.#session = session;
    this.#root = root;
    const chapters = chaptersOf(guide);
    this.#chapter = chapters.find(({ id }) => id === linked("id"));
    this.#next = this.#chapter && chapters.at(chapters.indexOf(this.#chapter) + 1);
  }

  draw() {
    const chapter = this.#chapter;
    const title = chapter?.title ?? words.shell.guide;
    const kinds = this.#jumpKinds();
    const jump = () => openJumpTo(drawn(this.#root, "jump") ?? this.#root, kinds);
    document.title = words.pageTitle(title);
    render(
      this.#root,
      screenHeader(this.#session, {
        title,
        back: true,
        actions: chapter && iconButton({ label: text.jump, look: "plain", icon: "jump" }, {
          key: "jump",
          "aria-haspopup": "menu",
          onclick: jump,
        }),
      }),
      h(
        "main",
        // Keys scroll only what has the focus, and a chapter may have no link until its end.
        { key: `chapter/${chapter?.id}`, class: "screen-body guide", tabindex: 0 },
        chapter?.sections.map(passage) ?? emptyState({ icon: "question", ...text.missing }),
        section({ key: "onwards", rows: this.#onwards() }),
      ),
      h("footer", { class: "dock bare" }, toasts),
    );
    useShortcuts("screen", [{ key: "j", label: text.jumpKey, run: jump }, ...jumpShortcuts(kinds)]);
    // After the shell, which scrolls to where this address was left and focuses the title.
    if (isNewVisit()) queueMicrotask(() => this.#goToLinkedSection());
  }

  /** @returns {JumpKind[]} */
  #jumpKinds() {
    const targets = () =>
      (this.#chapter?.sections ?? []).flatMap(({ id, title }) => {
        const element = drawn(this.#root, `heading/${id}`);
        return title && element ? { label: title, element } : [];
      });
    return [{ label: text.section, key: "s", targets }];
  }

  #onwards() {
    const next = this.#next;
    return [
      next && row({
        key: "next",
        title: text.next(next.title),
        note: next.summary,
        action: { kind: "link", icon: "book", href: addressOf(next) },
      }),
      row({
        key: "contents",
        title: text.contents,
        action: { kind: "link", icon: "list", href: "/guide" },
      }),
    ];
  }

  #goToLinkedSection() {
    const heading = drawn(this.#root, `heading/${linked("section")}`);
    if (!heading) return scrollerOf(this.#root.querySelector("main") ?? this.#root).scrollTo(0, 0);
    focusOn(heading);
    heading.scrollIntoView();
  }
}

/** @param {string} name */
const linked = (name) => new URLSearchParams(location.search).get(name);

/** The shell finds its place again by `data-key`. @param {Section} section */
function passage({ id = "", title, body }) {
  const key = `passage/${id}`;
  return h(
    "div",
    { key, "data-key": key, class: "passage" },
    title && h("h2", { key: `heading/${id}` }, title),
    body.map(prose),
  );
}
