import { clockFace, spokenDuration } from "../../words/durations.js";
import { create, render } from "../dom.js";
import { reducesMotion } from "../motion.js";
import { trackPointer } from "../press.js";
import { dialFace } from "./face.js";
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
} from "./physics.js";

/** @import { Glide, Grip } from "./physics.js" */

/** @typedef {{kind: "still"} | {kind: "held", grip: Grip, tracking: AbortController}
 *   | {kind: "gliding", glide: Glide, frame: number}} Motion */

/** As shares of the radius: where a press takes no hold, and where a finger has no bearing. */
const HUB = 0.45;
const AXLE = 0.12;

/** A duration, set by turning. It is a slider to keyboards and screen readers. */
export class Dial {
  element = create("div", {
    class: "dial",
    role: "slider",
    tabindex: 0,
    "aria-valuemin": 0,
    "aria-valuemax": MOST,
    onpointerdown: (/** @type {PointerEvent} */ event) => this.#press(event),
    onpointerup: (/** @type {PointerEvent} */ event) => this.#release(event),
    onkeydown: (/** @type {KeyboardEvent} */ event) => this.#type(event),
  });
  #options;
  #position = 0;
  /** @type {Motion} */
  #motion = { kind: "still" };

  /** `onChange` hears of each mark that is passed.
   * @param {{caption: (seconds: number) => string, onChange: (seconds: number) => void}} options */
  constructor(options) {
    this.#options = options;
  }

  /** Stops it at a value, without a call to `onChange`.
   * @param {string} label @param {number} seconds */
  show(label, seconds) {
    this.#halt();
    this.element.ariaLabel = label;
    this.#position = seconds;
    this.draw();
  }

  /** @param {1 | -1} way */
  step(way) {
    this.#stopAt(nextMark(nearestMark(this.#position), way));
  }

  /** Puts it at once where it would come to rest. */
  settle() {
    const motion = this.#motion;
    this.#stopAt(motion.kind === "gliding" ? motion.glide.to : nearestMark(this.#position));
  }

  draw() {
    const seconds = nearestMark(this.#position);
    this.element.setAttribute("aria-valuenow", String(seconds));
    this.element.setAttribute("aria-valuetext", spokenDuration(seconds));
    this.element.dataset.motion = this.#motion.kind;
    const face = { reading: clockFace(seconds), caption: this.#options.caption(seconds) };
    render(this.element, dialFace({ ...face, turns: this.#position / TURN, knob: true }));
  }

  /** @param {number} position */
  #moveTo(position) {
    const [before, mark] = [this.#position, position].map(nearestMark);
    this.#position = position;
    if (mark !== before) this.#options.onChange(mark);
    this.draw();
  }

  /** @param {number} mark */
  #stopAt(mark) {
    this.#halt();
    this.#moveTo(mark);
  }

  #halt() {
    if (this.#motion.kind === "gliding") cancelAnimationFrame(this.#motion.frame);
    if (this.#motion.kind === "held") this.#motion.tracking.abort();
    this.#motion = { kind: "still" };
  }

  /** @param {KeyboardEvent} event */
  #type(event) {
    const mark = markAfterKey(nearestMark(this.#position), event.key);
    if (mark === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    this.#stopAt(mark);
  }

  /** @param {PointerEvent} event */
  #locate({ clientX, clientY }) {
    const { x, y, width } = this.element.getBoundingClientRect();
    const [across, down] = [clientX - x, clientY - y].map((pixels) => 2 * pixels / width - 1);
    return { bearing: bearingOf(across, down), out: Math.hypot(across, down) };
  }

  /** @param {PointerEvent} start */
  #press(start) {
    if (!start.isPrimary || start.button !== 0) return;
    const { bearing, out } = this.#locate(start);
    if (out < HUB) return this.#stopAt(nearestMark(this.#position));
    this.#halt();
    this.element.setPointerCapture(start.pointerId);
    const tracking = trackPointer(start, {
      onMove: (event) => this.#follow(event),
      onEnd: () => this.settle(),
    });
    const held = grip(this.#position, bearing, start.timeStamp);
    this.#motion = { kind: "held", grip: held, tracking };
    this.#moveTo(positionOf(held));
  }

  /** @param {PointerEvent} event */
  #follow(event) {
    const { bearing, out } = this.#locate(event);
    if (this.#motion.kind !== "held" || out < AXLE) return;
    this.#motion.grip = turn(this.#motion.grip, bearing, event.timeStamp);
    this.#moveTo(positionOf(this.#motion.grip));
  }

  /** @param {PointerEvent} lifting */
  #release(lifting) {
    if (this.#motion.kind !== "held" || !lifting.isPrimary) return;
    if (reducesMotion()) return this.settle();
    const glide = letGo(this.#position, speedOf(this.#motion.grip, lifting.timeStamp));
    this.#halt();
    const began = performance.now();
    const advance = () => {
      const position = positionAfter(glide, performance.now() - began);
      if (position === glide.to) return this.#stopAt(position);
      this.#motion = { kind: "gliding", glide, frame: requestAnimationFrame(advance) };
      this.#moveTo(position);
    };
    advance();
  }
}
