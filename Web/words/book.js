import { counted, numeral } from "./grammar.js";

export const book = {
  newRecipe: "New recipe",
  importRecipes: "Import recipes",
  timers: "Timers",
  options: "Book options",
  /** @param {number} count */
  count: (count) => counted(count, "recipe"),
  /** @param {number} count @param {number} all */
  found: (count, all) => `${numeral(count)} of ${counted(all, "recipe")}`,

  search: "Search recipes",
  searchHint: "Title, ingredient or #tag",
  clearSearch: "Clear the search",
  searching: "Searching…",
  filters: "Show only",
  allTags: "All tags",
  /** @param {string} name */
  tag: (name) => `#${name}`,
  shelves: {
    favourites: {
      name: "Favourites",
      empty: { title: "No favourites yet", text: "Add one from the ⋯ menu beside a recipe." },
    },
    recent: {
      name: "Recent",
      empty: {
        title: "Nothing opened yet",
        text: "Recipes that you open on this device show here.",
      },
    },
  },
  noneTitle: "No recipes found",
  noneAnywhere: "Check the spelling, or try fewer words.",
  noneInFilter: "None of the recipes that you have narrowed the book to fits.",
  searchAll: "Search all recipes",
  showAll: "Show all recipes",

  cooking: "Cooking now",
  recent: "Recently opened",
  all: "All recipes",
  /** @param {number} done @param {number} all */
  progress: (done, all) => done > 0 ? `${done} of ${all} checked off` : "Nothing checked off yet",
  /** @param {number} minutes */
  duration(minutes) {
    const [hours, rest] = [Math.floor(minutes / 60), minutes % 60];
    return [hours && `${hours} h`, rest && `${rest} min`].filter(Boolean).join(" ");
  },
  favourite: "Favourite",
  contested: "Two versions",

  /** @param {string} title */
  optionsFor: (title) => `Options for ${title}`,
  toList: "Add to list",
  favour: "Add to favourites",
  unfavour: "Remove from favourites",
  edit: "Edit",
  delete: "Delete",

  empty: {
    title: "Start your recipe book",
    text:
      "Write down or import what your household loves to cook. Everyone here can shop for it and cook from it, even offline.",
  },
  writeFirst: "Write a recipe",
  downloading: {
    title: "Fetching the recipes",
    text: "They show here as soon as they reach this device.",
  },

  deleted: {
    title: "Deleted recipes",
    empty: {
      title: "Nothing deleted",
      text: "A deleted recipe waits here, in case you want it back.",
    },
    more: "Show more",
    bringBack: "Bring back",
    /** @param {string} title */
    isBack: (title) => `${title} is back in the book`,
  },
};
