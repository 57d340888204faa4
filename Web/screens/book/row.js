import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { goTo } from "../../ui/navigation.js";
import { row } from "../../ui/row.js";
import { book as text } from "../../words/book.js";
import { deleteRecipe, nameOf, toggleFavourite } from "../cooking/commands.js";
import { openToList } from "../cooking/to-list.js";
import { planActions } from "../plan/add.js";
import { readLines } from "../recipes/lines.js";
import { marked, reasonFor, shortened, summaryOf } from "./excerpt.js";
import { thumbnail } from "./thumbnail.js";

/** @import { Session } from "../../session.js" */
/** @import { MenuItem } from "../../ui/menu.js" */
/** @import { Recipe } from "../recipes/rows.js" */
/** @import { Term } from "./terms.js" */

const LONGEST_TITLE = 120;

/** @param {Recipe} recipe */
export const shownTitle = (recipe) => shortened(nameOf(recipe), LONGEST_TITLE);

/** @param {Session} session @param {Recipe} recipe
 * @param {{key: string, isContested: boolean, terms?: Term[], note?: string}} options */
export function recipeRow(session, recipe, { key, isContested, terms = [], note }) {
  const lines = readLines(recipe.text);
  const title = shownTitle(recipe);
  const reason = terms.length > 0 && reasonFor(title, lines, terms);
  const below = note || (reason ? marked(reason, terms) : summaryOf(recipe, lines));
  const rival = isContested && h("b", { class: "rival" }, icon("split"), text.contested);
  return row({
    key,
    title: [marked(title, terms), recipe.favourite && star()],
    note: rival ? [rival, " ", below] : below,
    action: { kind: "link", href: addressOf("/recipe", recipe), mark: thumbnail(recipe, lines) },
    menu: { label: text.optionsFor(title), items: () => commands(session, recipe) },
  });
}

/** @param {string} path @param {Recipe} recipe */
const addressOf = (path, { id }) => `${path}?${new URLSearchParams({ id })}`;

const star = () =>
  h("span", { class: "star", role: "img", "aria-label": text.favourite }, icon("star"));

/** @param {Session} session @param {Recipe} recipe @returns {MenuItem[][]} */
function commands(session, recipe) {
  return [
    [
      {
        kind: "action",
        icon: "basket",
        label: text.toList,
        run: () => openToList(session, recipe),
      },
      ...planActions(session, recipe),
      {
        kind: "action",
        icon: "star",
        label: recipe.favourite ? text.unfavour : text.favour,
        run: () => toggleFavourite(session, recipe),
      },
      {
        kind: "action",
        icon: "pencil",
        label: text.edit,
        run: () => goTo(addressOf("/edit-recipe", recipe)),
      },
    ],
    [{ kind: "danger", icon: "bin", label: text.delete, run: () => deleteRecipe(session, recipe) }],
  ];
}
