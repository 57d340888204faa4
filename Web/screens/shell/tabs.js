import { create, h, render } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { followInApp } from "../../ui/navigation.js";
import { words } from "../../words.js";
import { shownLinks } from "./screens.js";

/** @import { Entry, Link } from "./screens.js" */

/** @type {Pick<Link, "path" | "title" | "icon">} */
const LIST = { path: "/", title: words.shell.listTab, icon: "list" };

/** The list and the other main screens, at the foot of a phone. */
export class TabBar {
  element = create("nav", { class: "tabs", "aria-label": words.shell.tabs, hidden: true });

  /** @param {Entry | undefined} entry Of the screen on show. The list has none. */
  draw(entry) {
    const others = shownLinks().filter((link) => link.part);
    const current = entry?.path ?? LIST.path;
    const tabs = [LIST, ...others];
    if (others.length === 0 || !tabs.some(({ path }) => path === current)) return this.hide();
    this.element.hidden = false;
    render(
      this.element,
      tabs.map(({ path, title, icon: name }) =>
        h(
          "a",
          {
            key: path,
            href: path,
            "aria-current": path === current && "page",
            onclick: followInApp,
          },
          icon(name),
          title,
        )
      ),
    );
  }

  hide() {
    this.element.hidden = true;
  }
}
