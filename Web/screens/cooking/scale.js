import { announce } from "../../ui/announce.js";
import { button, iconButton } from "../../ui/button.js";
import { chip } from "../../ui/chip.js";
import { h } from "../../ui/dom.js";
import { fieldError, readForm, textField } from "../../ui/field.js";
import { openPanel } from "../../ui/panel.js";
import { cooking } from "../../words/cooking.js";
import { withLatinDigits } from "../prices/typed.js";
import { parseScale } from "../recipes/fractions.js";
import { PRESETS, shownFactor, units } from "./measures.js";

/** @import { Child } from "../../ui/dom.js" */
/** @import { System } from "./measures.js" */
/** @import { Progress } from "./progress.js" */

const text = cooking.scale;

/** It leaves the top of the recipe in sight, where the amounts follow each tap.
 * @param {Progress} opened */
export function openScale(opened) {
  /** @type {string | undefined} */
  let error;

  /** Also on leaving the field, so that Done does not drop it. @param {Event} event */
  function takeTyped({ currentTarget }) {
    const typed = readForm(/** @type {HTMLFormElement} */ (currentTarget))("factor");
    const scale = parseScale(withLatinDigits(typed));
    if (scale) opened.latest.scaleTo(scale);
    return scale;
  }

  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    error = takeTyped(event) ? undefined : text.notAFactor;
    if (error) opened.session.draw();
    else panel.close();
  }

  const panel = openPanel({
    title: text.title,
    body() {
      const progress = opened.latest;
      return h(
        "div",
        { class: "scaling" },
        stepper(progress),
        choices(text.presets, PRESETS.map((scale) => preset(progress, scale))),
        choices(text.units, systems(progress)),
        h(
          "form",
          { onsubmit, onchange: takeTyped },
          textField(text.typed, {
            name: "factor",
            placeholder: text.example,
            enterkeyhint: "done",
            "aria-invalid": String(error !== undefined),
          }),
          button({ label: text.apply, look: "tinted" }, { type: "submit" }),
          fieldError(error),
        ),
      );
    },
  });
}

/** @param {Progress} progress @param {1 | -1} direction */
export function stepScale(progress, direction) {
  const scale = progress.measures.stepped(direction);
  if (!scale) return;
  progress.scaleTo(scale);
  announce(progress.latest.measures.label);
}

/** @param {Progress} progress */
function stepper(progress) {
  const { measures } = progress;
  const { servings } = measures;
  const factor = cooking.factor(shownFactor(measures.scale));
  const { fewer, more } = servings ? text : cooking.keys;
  /** @param {string} label @param {1 | -1} direction */
  const step = (label, direction) =>
    iconButton({ label, look: "tinted", icon: direction > 0 ? "plus" : "minus" }, {
      "aria-disabled": String(!measures.stepped(direction)),
      onclick: () => stepScale(progress, direction),
    });
  return h(
    "div",
    { class: "stepper" },
    step(fewer, -1),
    h(
      "p",
      {},
      h("b", {}, servings ? measures.label : factor),
      h("small", {}, servings && `${factor} `, text.ofRecipe),
    ),
    step(more, 1),
  );
}

/** @param {string} label @param {Child} chips */
const choices = (label, chips) =>
  h("fieldset", { class: "field" }, h("legend", {}, label), h("div", { class: "segments" }, chips));

/** @param {Progress} progress @param {string} scale */
const preset = (progress, scale) =>
  chip({ label: cooking.factor(shownFactor(scale)) }, {
    "aria-pressed": String(scale === progress.measures.scale),
    onclick: () => progress.scaleTo(scale),
  });

/** @param {Progress} progress */
const systems = ({ session, measures }) =>
  Object.entries(text.systems).map(([system, label]) =>
    chip({ label }, {
      "aria-pressed": String(system === measures.system),
      onclick() {
        units.value = /** @type {System} */ (system);
        session.draw();
      },
    })
  );
