const reduced = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** @param {Element} element */
export function bringIntoView(element) {
  element.scrollIntoView({ block: "nearest", behavior: reduced() ? "auto" : "smooth" });
}

/** A fading wash of colour. Nothing moves, so it also suits those who ask for less motion.
 * @param {Element} element */
export function highlight(element) {
  const backgroundColor = getComputedStyle(element).getPropertyValue("--highlight");
  element.animate([{ backgroundColor, offset: 0 }, { backgroundColor, offset: 0.4 }], 1600);
}
