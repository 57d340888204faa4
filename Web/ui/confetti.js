import { create } from "./dom.js";
import { reducesMotion } from "./motion.js";

const PIECES = 36;

/** @param {number} low @param {number} high */
const between = (low, high) => low + Math.random() * (high - low);

/** A short burst of confetti, which takes no taps. None for those who ask for less motion. */
export async function celebrate() {
  if (reducesMotion()) return;
  const layer = create("div", { class: "confetti", "aria-hidden": "true" });
  document.body.append(layer);
  const flights = Array.from({ length: PIECES }, () => toss(layer.appendChild(create("i"))));
  await Promise.allSettled(flights.map((flight) => flight.finished));
  layer.remove();
}

/** Only `transform` and `opacity` change, so the page's own thread has nothing to do meanwhile.
 * @param {HTMLElement} piece */
function toss(piece) {
  const [across, up, spin] = [between(-45, 45), between(20, 55), between(-900, 900)];
  /** @param {number} part Of the flight. @param {number} height */
  const at = (part, height) =>
    `translate(${across * part}vmin, ${-height}vh) rotate3d(1, 0.6, 1, ${spin * part}deg)`;
  return piece.animate([
    { transform: at(0, 0), opacity: 1, easing: "cubic-bezier(0.1, 0.8, 0.4, 1)" },
    { transform: at(0.65, up), opacity: 1, offset: 0.35, easing: "ease-in" },
    { transform: at(1, up - 40), opacity: 0 },
  ], between(1100, 1700));
}
