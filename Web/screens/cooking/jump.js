import { drawn } from "../../ui/dom.js";
import { cooking } from "../../words/cooking.js";
import { keyOf } from "./outline.js";
import { plainText } from "./prose.js";

/** @import { JumpKind } from "../../ui/jump.js" */
/** @import { Entry, Outline } from "./outline.js" */

const text = cooking.jumpKinds;

/** The menu names every target of the first kind: the sections, or for lack of them the steps.
 * @param {HTMLElement} root @param {Outline} outline @returns {JumpKind[]} */
export function jumpKinds(root, { headers, ingredients, steps }) {
  /** @param {Entry[]} entries @param {(entry: Entry) => string} labelOf */
  const targets = (entries, labelOf) => () =>
    entries.flatMap((entry) => {
      const element = drawn(root, keyOf(entry));
      return element ? { label: labelOf(entry), element } : [];
    });
  const timers = () =>
    [...root.querySelectorAll(".step-timer")].map((element) => ({ label: text.timer, element }));
  /** @param {Entry} entry */
  const words = (entry) => opening(plainText(entry.text));
  const section = { label: text.section, key: "c", targets: targets(headers, words) };
  const others = [
    { label: text.step, key: "s", targets: targets(steps, (it) => `${it.number}. ${words(it)}`) },
    { label: text.ingredient, key: "i", targets: targets(ingredients, words) },
    { label: text.timer, key: "t", targets: timers },
  ];
  return headers.length > 0 ? [section, ...others] : [...others, section];
}

/** The first few words. @param {string} plain */
const opening = (plain) =>
  plain.length > 44 ? `${[...plain].slice(0, 40).join("").replace(/\s+\S*$/, "")}…` : plain;
