import { button, linkButton } from "../../ui/button.js";
import { h } from "../../ui/dom.js";
import { emptyState } from "../../ui/empty.js";
import { followInApp } from "../../ui/navigation.js";
import { cooking } from "../../words/cooking.js";
import { nameOf } from "./commands.js";

/** @import { Session } from "../../session.js" */
/** @import { Recipe } from "../recipes/rows.js" */

const text = cooking.gone;

/** In place of a recipe that was deleted, or of one that this device does not know.
 * @param {Session} session @param {Recipe | undefined} deleted */
export const gonePage = (session, deleted) =>
  h(
    "div",
    { class: "gone" },
    emptyState({
      icon: deleted ? "bin" : "book",
      title: deleted ? text.deletedTitle : text.unknownTitle,
      text: deleted ? text.deleted(nameOf(deleted)) : text.unknown,
      heading: "h1",
    }),
    deleted && button({ label: text.restore, look: "filled", icon: "undo" }, {
      onclick: () => session.submit([{ kind: "restoreRecipe", args: { id: deleted.id } }]),
    }),
    linkButton({ label: text.book, look: "plain" }, { href: "/recipes", onclick: followInApp }),
  );
