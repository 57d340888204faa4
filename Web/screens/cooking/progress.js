import { showToast } from "../../ui/toast.js";
import { words } from "../../words.js";
import { cooking as text } from "../../words/cooking.js";
import { mealCooked, mealOpened } from "../kitchen/meal.js";
import { offerTakeOut } from "../kitchen/take-out.js";
import { cookingOf } from "../recipes/changes.js";
import { nameOf } from "./commands.js";
import { Measures } from "./measures.js";
import { outlineOf } from "./outline.js";

/** @import { Intent } from "../../features.js" */
/** @import { Session } from "../../session.js" */
/** @import { Recipe } from "../recipes/rows.js" */

/** How far this member has got with a recipe as it is drawn, and the ways to get further. */
export class Progress {
  #ticked;
  /** Whose progress with what, as the changes name it. */
  #subject;

  /** @param {Session} session @param {Recipe} recipe */
  constructor(session, recipe) {
    const { rows, member } = session.view;
    const { ticked, scale } = cookingOf(rows, recipe.id, member ?? "");
    this.#subject = { recipe: recipe.id, member: member ?? "" };
    this.#ticked = new Set(ticked);
    this.session = session;
    this.recipe = recipe;
    this.meal = mealOpened(rows, recipe.id);
    this.outline = outlineOf(recipe);
    this.measures = new Measures(scale, this.outline.reading);
    /** The lines that are checked off. One that has been rewritten since is not. */
    this.done = this.outline.tasks.filter(this.isDone);
    const { steps } = this.outline;
    /** A step that was passed over comes up again once the last is done. */
    this.nextStep = steps[steps.findLastIndex(this.isDone) + 1] ??
      steps.find((step) => !this.isDone(step));
  }

  /** @param {{key: string}} line */
  isDone = ({ key }) => this.#ticked.has(key);

  /** Whether there is anything to finish. */
  get isUnderWay() {
    return this.done.length > 0 || this.measures.isScaled || this.meal !== undefined;
  }

  /** The same again, for a sheet that outlives the draw that opened it. */
  get latest() {
    const recipe = this.session.view.rows.get("recipe", this.recipe.id);
    return new Progress(this.session, recipe ?? this.recipe);
  }

  /** Checks the lines off, or unchecks them if all were.
   * @param {{key: string}[]} lines */
  toggle(lines) {
    const args = { keys: lines.map(({ key }) => key), ticked: !lines.every(this.isDone) };
    this.session.paintTickFirst();
    return this.session.submit([{ kind: "tickRecipeLines", args: { ...this.#subject, ...args } }]);
  }

  /** @param {string} scale */
  scaleTo(scale) {
    if (scale === this.measures.scale) return;
    return this.session.submit([{ kind: "scaleRecipe", args: { ...this.#subject, scale } }]);
  }

  /** Ends the cooking, with an undo, and offers to take its ingredients out of the pantry. Every
   * way of finishing comes through here. */
  async finish() {
    const { session } = this;
    const subject = this.#subject;
    const meal = mealCooked(session.view.rows, this.recipe.id);
    /** @param {boolean} cooked @returns {Intent[]} */
    const mark = (cooked) => meal ? [{ kind: "editMeal", args: { id: meal.id, cooked } }] : [];
    if (!await session.submit([{ kind: "finishCooking", args: subject }, ...mark(true)])) return;
    const offer = offerTakeOut(session, this.recipe, this.measures.scale);
    const run = () => {
      offer?.close();
      session.submit([
        ...mark(false),
        { kind: "scaleRecipe", args: { ...subject, scale: this.measures.scale } },
        { kind: "tickRecipeLines", args: { ...subject, keys: [...this.#ticked], ticked: true } },
      ]);
    };
    showToast(text.finished(nameOf(this.recipe)), { label: words.undo, run });
  }
}
