import { button, iconButton } from "../../ui/button.js";
import { chip, chipRow } from "../../ui/chip.js";
import { h, render } from "../../ui/dom.js";
import { openMenu } from "../../ui/menu.js";
import { useShortcuts } from "../../ui/shortcuts.js";
import { toasts } from "../../ui/toast.js";
import { words } from "../../words.js";
import { cooking as text } from "../../words/cooking.js";
import { noteOpened } from "../book/recent.js";
import { keepAwake } from "../glance/awake.js";
import { startMeal } from "../kitchen/meal.js";
import { keepPhotos } from "../recipes/photos.js";
import { screenHeader } from "../shell/header.js";
import { Bookmark } from "./bookmark.js";
import { nameOf } from "./commands.js";
import { gonePage } from "./gone.js";
import { jump, recipeMenu, recipeShortcuts } from "./menu.js";
import { openOverview } from "./overview.js";
import { recipePage } from "./page.js";
import { Progress } from "./progress.js";
import { openScale } from "./scale.js";

/** @import { Session } from "../../session.js" */
/** @import { Recipe } from "../recipes/rows.js" */

/** One recipe, to cook from. Its title scrolls away with it, which leaves the room to the steps. */
export class RecipeScreen {
  #session;
  #root;
  #id = new URLSearchParams(location.search).get("id") ?? "";
  #visit = new AbortController();
  #bookmark;
  /** The last one drawn. @type {Recipe | undefined} */
  #recipe;

  /** @param {Session} session @param {HTMLElement} root */
  constructor(session, root) {
    this.#session = session;
    this.#root = root;
    this.#bookmark = new Bookmark(root, this.#visit.signal);
  }

  draw() {
    const recipe = this.#session.view.rows.get("recipe", this.#id);
    if (recipe?.state !== "kept") return this.#drawGone(recipe);
    const progress = new Progress(this.#session, recipe);
    document.title = words.pageTitle(nameOf(recipe));
    render(
      this.#root,
      this.#header(progress),
      h("main", { key: `recipe/${recipe.id}`, class: "screen-body recipe" }, recipePage(progress)),
      h("footer", { class: "dock" }, toasts, tools(progress)),
    );
    useShortcuts("screen", recipeShortcuts(this.#root, progress));
    this.#bookmark.follow(progress);
    this.#follow(recipe);
    startMeal(progress);
  }

  leave() {
    this.#visit.abort();
  }

  /** @param {Recipe} recipe */
  #follow(recipe) {
    const before = this.#recipe;
    this.#recipe = recipe;
    const hasNewPhotos = JSON.stringify(recipe.photos) !== JSON.stringify(before?.photos);
    if (recipe.revision !== before?.revision || hasNewPhotos) keepPhotos(recipe);
    if (before) return;
    noteOpened(recipe.id);
    keepAwake(this.#visit.signal);
  }

  /** @param {Recipe | undefined} deleted */
  #drawGone(deleted) {
    document.title = words.pageTitle(deleted ? text.gone.deletedTitle : text.gone.unknownTitle);
    render(
      this.#root,
      screenHeader(this.#session, { title: h("span"), back: true }),
      h("main", { key: "gone", class: "screen-body" }, gonePage(this.#session, deleted)),
      h("footer", { class: "dock bare" }, toasts),
    );
    useShortcuts("screen", []);
  }

  /** @param {Progress} progress */
  #header(progress) {
    const { outline: { steps, tasks }, nextStep, done } = progress;
    const place = nextStep ? text.atStep(nextStep.number, steps.length) : text.allDone;
    return screenHeader(this.#session, {
      title: h("p", { class: "place" }, done.length > 0 && steps.length > 0 && place),
      back: true,
      actions: [
        iconButton({ label: text.jump, look: "plain", icon: "jump" }, {
          key: "jump",
          "aria-haspopup": "menu",
          onclick: () => jump(this.#root, progress),
        }),
        iconButton({ label: text.options, look: "plain", icon: "more" }, {
          "aria-haspopup": "menu",
          onclick: (/** @type {Event} */ event) =>
            openMenu(event, text.options, recipeMenu(progress)),
        }),
      ],
      below: h("progress", {
        "aria-label": text.progress,
        max: tasks.length || 1,
        value: done.length,
      }),
    });
  }
}

/** What a thumb can reach from anywhere in the recipe. @param {Progress} progress */
const tools = (progress) =>
  h(
    "div",
    { class: "recipe-tools" },
    chipRow(text.tools, [
      progress.outline.ingredients.length > 0 &&
      chip({ label: text.overview.title, icon: "list" }, {
        onclick: () => openOverview(progress),
      }),
      chip({ label: progress.measures.label, icon: "scales" }, {
        onclick: () => openScale(progress),
      }),
    ]),
    progress.isUnderWay &&
      button({ label: text.finish, look: "filled" }, { onclick: () => progress.finish() }),
  );
