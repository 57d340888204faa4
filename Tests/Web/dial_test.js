import {
  bearingOf,
  grip,
  letGo,
  markAfterKey,
  MOST,
  nearestMark,
  nextMark,
  positionAfter,
  positionOf,
  speedOf,
  TURN,
  turn,
} from "../../Web/ui/dial/physics.js";
import { same, seeded } from "./support.js";

/** A finger that presses at the first of these minutes and passes the others, `gap` ms apart.
 * @param {number} from @param {number[]} minutes */
const dragged = (from, [first, ...others], gap = 200) =>
  others.reduce(
    (held, minute, index) => turn(held, minute * 60, (index + 1) * gap),
    grip(from * 60, first * 60, 0),
  );

/** @param {number} from @param {number[]} minutes */
const minutesAfter = (from, minutes) => positionOf(dragged(from, minutes)) / 60;

Deno.test("bearings run clockwise from twelve o'clock", () => {
  const points = [[0, -1], [1, 0], [0, 1], [-1, 0]];
  same(points.map(([x, y]) => bearingOf(x, y) / 60), [0, 15, 30, 45]);
});

Deno.test("the dial follows a finger across twelve o'clock, both ways", () => {
  same(minutesAfter(50, [50, 58, 5]), 65);
  same(minutesAfter(65, [5, 58, 50]), 50);
  same(minutesAfter(0, [0, 20, 40, 0, 20, 40, 0, 10]), 130);
});

Deno.test("a press sets the minute within the hour, or takes hold of a knob that is near", () => {
  same(minutesAfter(5, [45]), 45);
  same(minutesAfter(110, [10]), 70);
  same(minutesAfter(59, [1]), 61);
  same(minutesAfter(1, [59]), 0);
  same(minutesAfter(MOST / 60, [30]), MOST / 60 - 30);
});

Deno.test("the dial stops at either end, and is picked up again at twelve o'clock", () => {
  same(minutesAfter(10, [10, 55, 40]), 0);
  same(minutesAfter(10, [10, 55, 40, 55, 5]), 5);
  same(minutesAfter(10, [10, 50, 30, 10, 50, 30, 10, 50, 5]), 5);
  same(minutesAfter(MOST / 60, [0, 20, 40, 0, 20]), MOST / 60);
  same(minutesAfter(MOST / 60, [0, 20, 40, 0, 20, 55]), MOST / 60 - 5);
});

Deno.test("a flick coasts on, and a slow or paused finger leaves the dial where it is", () => {
  /** @param {number[]} minutes @param {number} gap @param {number} pause */
  function rest(minutes, gap, pause) {
    const held = dragged(minutes[0], minutes, gap);
    return letGo(positionOf(held), speedOf(held, (minutes.length - 1) * gap + pause)).to / 60;
  }
  same(rest([10, 11, 12, 13], 20, 0), 27);
  same(rest([43, 42, 41, 40], 20, 0), 26);
  same(rest([6, 5, 4, 3], 20, 0), 0);
  same(rest([10, 11, 12, 13], 20, 150), 13);
  same(rest([10, 11, 12, 13.4], 90, 0), 13);
  same(rest([2, 59, 50, 53, 56, 59], 40, 0), 0);
});

Deno.test("every glide slows down, never turns back, and ends on a mark within 2 s", () => {
  const random = seeded(6);
  for (let round = 0; round < 500; round++) {
    const glide = letGo(random() ** 4 * MOST, random() * 24 - 12);
    const left = Array.from(
      { length: 126 },
      (_, frame) => Math.abs(glide.to - positionAfter(glide, frame * 16)),
    );
    const context = JSON.stringify(glide);
    same(left.toSorted((a, b) => b - a), left, context);
    same(left[1] === 0 || left[0] - left[1] >= left[1] - left[2] || left[2] === 0, true, context);
    same([left.at(-1), nearestMark(glide.to)], [0, glide.to], context);
  }
});

Deno.test("marks are closer for short times, and a step back undoes a step on", () => {
  const marks = [0];
  while (marks.at(-1) < MOST) marks.push(nextMark(marks.at(-1), 1));
  same(marks.slice(0, 11), [0, 15, 30, 45, 60, 75, 90, 105, 120, 150, 180]);
  same(marks.slice(13, 17), [270, 300, 360, 420]);
  same(marks.slice(1).map((mark) => nextMark(mark, -1)), marks.slice(0, -1));
  same([nextMark(0, -1), nextMark(MOST, 1)], [0, MOST]);
});

Deno.test("the keys are those of a slider", () => {
  const keys = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft", "PageUp", "PageDown", "Home"];
  same(keys.map((key) => markAfterKey(420, key)), [480, 480, 360, 360, 1020, 0, 0]);
  same([markAfterKey(420, "End"), markAfterKey(420, "Tab")], [24 * TURN, undefined]);
});
