import { countdownOf, roundOf } from "../../Web/screens/timers/describe.js";
import {
  inOrder,
  lengthened,
  nextChange,
  paused,
  phaseOf,
  restarted,
  resumed,
  skipped,
} from "../../Web/screens/timers/phase.js";
import { durationOf, nameOf, restOfRange, stepOf } from "../../Web/screens/timers/steps.js";
import { clockFace, shortDuration, spokenDuration } from "../../Web/words/durations.js";
import { same, seeded } from "./support.js";

const MINUTE = 60_000;
const eggs = {
  id: "e",
  step: null,
  seconds: 420,
  rest: 0,
  rounds: 1,
  startedAt: 0,
  pausedAt: null,
};
const pomodoro = { ...eggs, id: "p", seconds: 1500, rest: 300, rounds: 4 };

/** What a timer shows after so many minutes. @param {object} timer @param {number} minutes */
function shown(timer, minutes) {
  const phase = phaseOf(timer, minutes * MINUTE);
  return [roundOf(timer, phase), countdownOf(phase)].filter(Boolean).join(" ");
}

Deno.test("a timer counts down, rings, and at last only says when it ended", () => {
  same(
    [-1, 0, 0.001, 6.999, 7, 21.9, 22, 127].map((minutes) => shown(eggs, minutes)),
    ["7:00", "7:00", "7:00", "0:01", "Time’s up", "Time’s up", "ended 15 min ago"]
      .concat("ended 2 hours ago"),
  );
});

Deno.test("rounds of work have rests between them, and none after the last", () => {
  same([0, 25, 30, 56, 114, 115].map((minutes) => shown(pomodoro, minutes)), [
    "Round 1 of 4 · Work 25:00",
    "Round 1 of 4 · Rest 5:00",
    "Round 2 of 4 · Work 25:00",
    "Round 2 of 4 · Rest 4:00",
    "Round 4 of 4 · Work 1:00",
    "Time’s up",
  ]);
  same(shown({ ...pomodoro, rest: 0 }, 25), "Round 2 of 4 · Work 25:00");
  same(shown(skipped(pomodoro, 40 * MINUTE), 40), "Round 2 of 4 · Rest 5:00");
});

Deno.test("a pause holds the time, and a timer that is up cannot be paused", () => {
  const held = paused(eggs, 2 * MINUTE);
  same(shown(held, 600), "5:00 paused");
  same(shown(paused(held, 4 * MINUTE), 600), "5:00 paused");
  same(shown(resumed(held, 600 * MINUTE), 601), "4:00");
  same(resumed(eggs, MINUTE), eggs);
  same(paused(eggs, 8 * MINUTE), eggs);
  same(shown(restarted(held, 9 * MINUTE), 10), "6:00");
});

Deno.test("a minute more is a minute more of the same period, whenever it is added", () => {
  const random = seeded(6);
  const upTo = (/** @type {number} */ most) => Math.floor(random() * most);
  for (let round = 0; round < 2000; round++) {
    const now = upTo(20 * MINUTE);
    const set = { ...eggs, seconds: 1 + upTo(200), rest: upTo(3) * 45, rounds: 1 + upTo(5) };
    const timer = random() < 0.3 ? paused(set, upTo(now)) : set;
    const [was, is] = [timer, lengthened(timer, 60, now)].map((it) => phaseOf(it, now));
    same(
      [is.round, is.period, is.left, is.kind === "paused"],
      [was.round, was.period, was.left + MINUTE, was.kind === "paused"],
      JSON.stringify({ timer, now }),
    );
  }
});

Deno.test("the page wakes as the digits change, and when hidden only to ring", () => {
  /** @param {object} timer @param {number} now */
  const waits = (timer, now) =>
    ["visible", "hidden"].map((page) => String(nextChange(phaseOf(timer, now), page)));
  same(waits(eggs, 0), ["1000", "420000"]);
  same(waits(eggs, 300), ["700", "419700"]);
  same(waits(eggs, 7 * MINUTE), ["1000", "1000"]);
  same(waits(eggs, 60.5 * MINUTE), ["30000", "Infinity"]);
  same(waits(paused(eggs, 300), MINUTE), ["Infinity", "Infinity"]);
});

Deno.test("what rings comes first, and what ended long ago last", () => {
  const tea = { ...eggs, id: "t", seconds: 1200 };
  const order = (/** @type {number} */ minutes) =>
    inOrder([pomodoro, tea, eggs], minutes * MINUTE).map(({ timer }) => timer.id).join("");
  same([order(0), order(25), order(40)], ["etp", "tpe", "pet"]);
});

Deno.test("a timer is named by its brackets, or else by what the step does", () => {
  /** @param {string} step @param {string} text @param {string | null} name */
  const named = (step, text, name = null) =>
    nameOf({ title: "Soup", text: `# Soup\n\nChop.\n- Salt\n${step}` }, { line: 4, text, name });
  same(named("Bake for 10 mins [Crust].", "10 mins [Crust]", "Crust"), "Crust");
  same(named("Stir, then simmer over a low heat for 20 mins.", "20 mins"), "Simmer · Soup");
  same(named("Boil 15 mins, then rest 5 mins.", "5 mins"), "Rest · Soup");
  same(named("Fry with the rest until brown, 5 mins.", "5 mins"), "Fry · Soup");
  same(named("Stir well. 5 mins later, serve.", "5 mins"), "Step 2 · Soup");
  same(named("20 Minuten köcheln lassen.", "20 Minuten"), "Step 2 · Soup");
  same([...named("1 hour", "1 hour", "🍞".repeat(500))].length, 100);
  same(durationOf({ text: "10-12 mins [Bake]" }), "10-12 mins");
});

Deno.test("a range offers what is left of it, once", () => {
  const range = { ...eggs, seconds: 600, step: stepOf("k/0", { mostSeconds: 720 }) };
  same([0, 60, 120, 180].map((more) => restOfRange(lengthened(range, more, 0))), [120, 60, 0, 0]);
  same(restOfRange({ ...eggs, step: stepOf("k/900", { mostSeconds: null }) }), 0);
  same(restOfRange(eggs), 0);
});

Deno.test("durations are written for the eye and for the ear", () => {
  same(
    [0, 59, 600, 3599, 3600, 86_400].map(clockFace).join(" "),
    "0:00 0:59 10:00 59:59 1:00:00 24:00:00",
  );
  same([0, 90, 3660].map(spokenDuration), ["0 seconds", "1 minute 30 seconds", "1 hour 1 minute"]);
  same([30, 7200].map(shortDuration), ["30 sec", "2 h"]);
});
