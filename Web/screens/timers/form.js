import { button, iconButton } from "../../ui/button.js";
import { chip, chipRow } from "../../ui/chip.js";
import { Dial } from "../../ui/dial/dial.js";
import { create, h, render } from "../../ui/dom.js";
import { fieldError, lengthError, readForm, selectField, textField } from "../../ui/field.js";
import { clockFace, shortDuration } from "../../words/durations.js";
import { timerWords as text } from "../../words/timers.js";
import { startTimer } from "./commands.js";
import { totalOf } from "./phase.js";
import { LONGEST_NAME } from "./steps.js";

/** @import { Session } from "../../session.js" */

/** @typedef {keyof typeof text.kinds} Kind */
/** @typedef {keyof typeof text.periods} Period */

const KINDS = /** @type {Kind[]} */ (Object.keys(text.kinds));
const ROUNDS = Array.from({ length: 19 }, (_, index) => index + 2);

/** Sets a free timer. Each kind begins as a preset, and keeps what is made of it. */
export class TimerForm {
  element = create("form", {
    class: "timer-form",
    onsubmit: (/** @type {Event} */ event) => {
      event.preventDefault();
      this.#start();
    },
    onchange: () => this.#readRounds(),
  });
  #session;
  /** @type {Record<Kind, {work: number, rest: number, rounds: number}>} */
  #plans = {
    once: { work: 600, rest: 0, rounds: 1 },
    rounds: { work: 300, rest: 60, rounds: 3 },
    folds: { work: 60, rest: 1800, rounds: 4 },
    pomodoro: { work: 1500, rest: 300, rounds: 4 },
  };
  /** @type {Kind} */
  #kind = "once";
  /** The one that the dial sets. @type {Period} */
  #period = "work";
  #onStart = () => {};
  #dial = new Dial({
    caption: (seconds) => this.#caption(seconds),
    onChange: (seconds) => {
      this.#plan[this.#period] = seconds;
      this.#draw();
    },
  });

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** @param {() => void} onStart */
  open(onStart) {
    this.#onStart = onStart;
    this.#choose(this.#kind, "work");
  }

  get #plan() {
    return this.#plans[this.#kind];
  }

  get #timing() {
    const { work, rest, rounds } = this.#plan;
    return { seconds: work, rest, rounds };
  }

  get #defaultName() {
    return this.#kind === "once" ? text.unnamed(this.#plan.work) : text.kinds[this.#kind];
  }

  /** @param {number} seconds */
  #caption(seconds) {
    if (this.#kind !== "once") return text.inAll(shortDuration(totalOf(this.#timing) / 1000));
    return seconds > 0 ? text.endsAt(Date.now() + seconds * 1000) : "";
  }

  /** @param {Kind} kind @param {Period} period */
  #choose(kind, period) {
    this.#dial.settle();
    this.#kind = kind;
    this.#period = period;
    this.#dial.show(kind === "once" ? text.duration : text.periods[period], this.#plan[period]);
    this.#draw();
  }

  #readRounds() {
    this.#plan.rounds = Number(readForm(this.element)("rounds")) || 1;
    this.#dial.draw();
  }

  async #start() {
    this.#dial.settle();
    const name = readForm(this.element)("name") || this.#defaultName;
    const error = this.#plan.work === 0 ? text.noTime : lengthError(name, LONGEST_NAME);
    if (error) return this.#draw(error);
    // It closes first, so that a second tap starts no second timer.
    this.#onStart();
    if (!await startTimer(this.#session, { name, ...this.#timing })) return;
    /** @type {HTMLInputElement} */ (this.element.elements.namedItem("name")).value = "";
  }

  /** @param {string} [error] */
  #draw(error) {
    /** @param {string} label @param {1 | -1} way */
    const stepper = (label, way) =>
      iconButton({ label, look: "tinted", icon: way > 0 ? "plus" : "minus" }, {
        onclick: () => this.#dial.step(way),
      });
    const kinds = KINDS.map((kind) =>
      chip({ label: text.kinds[kind] }, {
        "aria-pressed": String(kind === this.#kind),
        onclick: () => this.#choose(kind, "work"),
      })
    );
    render(
      this.element,
      chipRow(text.kind, kinds),
      h(
        "div",
        { class: "timer-dial" },
        this.#dial.element,
        stepper(text.shorter, -1),
        stepper(text.longer, 1),
      ),
      this.#kind !== "once" && this.#rounds(),
      textField(text.name, { name: "name", placeholder: this.#defaultName, enterkeyhint: "go" }),
      fieldError(error),
      button({ label: text.start, look: "filled" }, { type: "submit" }),
    );
  }

  #rounds() {
    /** @param {Period} period */
    const choice = (period) =>
      h(
        "button",
        {
          type: "button",
          "aria-pressed": String(period === this.#period),
          onclick: () => this.#choose(this.#kind, period),
        },
        h("span", {}, `${text.periods[period]} `),
        h("strong", {}, clockFace(this.#plan[period])),
      );
    const options = ROUNDS.map((count) => ({ value: String(count), label: String(count) }));
    return h(
      "div",
      // Each kind has a list of its own, since a redraw leaves a chosen option alone.
      { key: this.#kind, class: "timer-rounds" },
      choice("work"),
      choice("rest"),
      selectField(text.rounds, { name: "rounds", value: String(this.#plan.rounds), options }),
    );
  }
}
