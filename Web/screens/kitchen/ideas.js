import { button } from "../../ui/button.js";
import { h } from "../../ui/dom.js";
import { emptyState } from "../../ui/empty.js";
import { goTo } from "../../ui/navigation.js";
import { openPanel } from "../../ui/panel.js";
import { row } from "../../ui/row.js";
import { section } from "../../ui/section.js";
import { cooking } from "../../words/cooking.js";
import { kitchen } from "../../words/kitchen.js";
import { plan } from "../../words/plan.js";
import { nameOf } from "../cooking/commands.js";
import { openToList } from "../cooking/to-list.js";
import { action } from "../list/line-menu.js";
import { openPlanRecipe } from "../plan/add.js";
import { shows } from "../settings/choices.js";
import { withKitchen } from "./load.js";
import { rank } from "./ranking.js";
import { stockFor } from "./wants.js";

/** @import { Session } from "../../session.js" */
/** @import { Idea } from "./ranking.js" */

const text = kitchen.ideas;
const PAGE = 20;

/** "What can I cook?" @param {Session} session */
export const openIdeas = (session) => withKitchen(session, () => new IdeasSheet(session));

class IdeasSheet {
  #session;
  #panel;
  #shown = PAGE;
  /** The tables that the ideas were worked out from. @type {unknown[]} */
  #tables = [];
  /** @type {Idea[]} */
  #ideas = [];

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    this.#panel = openPanel({ title: text.title, height: "full", body: () => this.#body() });
  }

  #body() {
    const { rows } = this.#session.view;
    const tables = [rows.table("recipe"), rows.table("batch"), rows.table("item")];
    if (tables.some((table, index) => table !== this.#tables[index])) this.#ideas = rank(rows);
    this.#tables = tables;
    if (this.#ideas.length === 0) {
      const hasRecipes = rows.all("recipe").some(({ state }) => state === "kept");
      return emptyState({ icon: "pot", ...hasRecipes ? text.noMatch : text.noRecipes });
    }
    const more = () => {
      this.#shown += PAGE;
      this.#session.draw();
    };
    return h(
      "div",
      { class: "kitchen ideas" },
      section({
        key: "ideas",
        rows: this.#ideas.slice(0, this.#shown).map((idea) => this.#row(idea)),
      }),
      this.#ideas.length > this.#shown &&
        button({ label: text.more, look: "plain" }, { onclick: more }),
    );
  }

  /** @param {Idea} idea */
  #row({ recipe, wants, lacking, soon }) {
    const session = this.#session;
    /** @param {Idea["wants"]} some */
    const names = (some) => some.map(({ name }) => name);
    /** @param {Idea["wants"][number]} want */
    const shortage = (want) =>
      stockFor(session.view.rows, want) ? text.moreOf(want.name) : want.name;
    const cook = () => {
      this.#panel.close();
      goTo(`/recipe?${new URLSearchParams({ id: recipe.id })}`);
    };
    return row({
      key: recipe.id,
      title: nameOf(recipe),
      note: [
        soon.length > 0 && [h("span", { class: "soon" }, text.usesSoon(names(soon))), " · "],
        lacking.length > 0 ? text.lacks(lacking.map(shortage)) : text.complete,
      ],
      detail: text.share(wants.length - lacking.length, wants.length),
      action: { kind: "action", run: cook },
      menu: {
        label: text.options(nameOf(recipe)),
        items: () => [[
          action("pot", text.cook, cook),
          ...shows("plan")
            ? [action("calendar", plan.menu.planRecipe, () => openPlanRecipe(session, recipe))]
            : [],
          action("basket", cooking.toList.title, () => openToList(session, recipe)),
        ]],
      },
    });
  }
}
