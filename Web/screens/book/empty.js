import { button } from "../../ui/button.js";
import { h } from "../../ui/dom.js";
import { emptyState } from "../../ui/empty.js";
import { goTo } from "../../ui/navigation.js";
import { book as text } from "../../words/book.js";

/** @import { Child } from "../../ui/dom.js" */
/** @import { Choices, Filter } from "./filter.js" */

export const writeRecipe = () => goTo("/edit-recipe");
export const importRecipes = () => goTo("/import");

/** @param {Parameters<typeof emptyState>[0]} state @param {Child} [remedy] */
const blank = (state, remedy) => h("div", { class: "blank" }, emptyState(state), remedy);

/** @param {boolean} isDownloaded Whether this device has ever had all the household's rows. */
export const emptyBook = (isDownloaded) =>
  isDownloaded
    ? blank(
      { icon: "book", ...text.empty },
      [
        button({ label: text.writeFirst, look: "filled", icon: "plus" }, { onclick: writeRecipe }),
        button({ label: text.importRecipes, look: "plain", icon: "import" }, {
          onclick: importRecipes,
        }),
      ],
    )
    : blank({ icon: "book", ...text.downloading });

/** @param {Filter} filter @param {(choices: Partial<Choices>) => void} choose */
export function nothingFound({ shelf, tag, isSearch, hasChips }, choose) {
  if (shelf !== "all" && !isSearch && !tag) {
    return blank({ icon: shelf === "recent" ? "clock" : "star", ...text.shelves[shelf].empty });
  }
  const widen = button({ label: isSearch ? text.searchAll : text.showAll, look: "tinted" }, {
    onclick: () => choose({ shelf: "all", tag: null }),
  });
  const advice = hasChips ? text.noneInFilter : text.noneAnywhere;
  return blank({ icon: "search", title: text.noneTitle, text: advice }, hasChips && widen);
}
