import { h } from "../dom.js";

/** @import { Child } from "../dom.js" */

const MARKS = Array.from({ length: 60 }, (_, index) => index);
const RIM = 84;

/** The marks swell as the hand passes them. @param {number} index @param {number} hand */
function swell(index, hand) {
  const away = Math.abs((index - hand + 90) % 60 - 30);
  return Math.max(0, 1 - away / 4) ** 2;
}

/** @param {number} index @param {number} turns */
function mark(index, turns) {
  const hand = turns % 1 * 60;
  const length = (index % 5 === 0 ? 10 : 6) + 6 * swell(index, hand);
  const isLit = turns > 0 && (index <= hand || hand === 0);
  return h("line", {
    class: isLit ? "lit" : turns > 1 && "lapped",
    y1: -RIM,
    y2: (length - RIM).toFixed(1),
    transform: `rotate(${index * 6})`,
  });
}

/** Sixty marks, lit as far as `turns`, around a reading.
 * @param {{turns: number, knob?: boolean, reading: string, caption: Child}} options */
export const dialFace = ({ turns, knob, reading, caption }) =>
  h(
    "div",
    { class: "dial-face" },
    h(
      "svg",
      { viewBox: "-100 -100 200 200", "aria-hidden": "true" },
      MARKS.map((index) => mark(index, turns)),
      knob && h(
        "g",
        { transform: `rotate(${(turns * 360).toFixed(2)})` },
        h("circle", { class: "knob", cy: -RIM - 9, r: 6.5 }),
      ),
    ),
    h(
      "div",
      { class: "dial-reading", "--digits": Math.max(5, reading.length) },
      h("strong", {}, reading),
      h("small", {}, caption),
    ),
  );
