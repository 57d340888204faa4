export const reducesMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** @param {Element} element @param {ScrollLogicalPosition} block */
export function bringIntoView(element, block = "nearest") {
  element.scrollIntoView({ block, behavior: reducesMotion() ? "auto" : "smooth" });
}

/** A fading wash of colour. The row also slides into place, but for those who ask for less motion.
 * @param {Element} element */
export function highlight(element) {
  const backgroundColor = getComputedStyle(element).getPropertyValue("--highlight");
  element.animate([{ backgroundColor, offset: 0 }, { backgroundColor, offset: 0.4 }], 1600);
  if (reducesMotion()) return;
  element.animate([{ opacity: 0, translate: "0 -0.5rem", offset: 0 }], {
    duration: 220,
    easing: "ease-out",
  });
}
