/** Tells the style sheets what the on-screen keyboard leaves visible. Safari lays the keyboard over
 * the page instead of resizing it, which would hide whatever is fixed to the bottom. */
export function fitToKeyboard() {
  const viewport = globalThis.visualViewport;
  if (!viewport) return;
  const root = document.documentElement;
  const fit = () => {
    const zoomed = Math.abs(viewport.scale - 1) > 0.01;
    const top = zoomed ? 0 : viewport.offsetTop;
    const bottom = zoomed ? 0 : Math.max(0, root.clientHeight - viewport.height - top);
    root.style.setProperty("--covered-top", `${top}px`);
    root.style.setProperty("--covered-bottom", `${bottom}px`);
  };
  viewport.addEventListener("resize", fit);
  viewport.addEventListener("scroll", fit);
}

/** What scrolls `element`, which may be itself. On a short screen the body does not scroll: the
 * whole screen does. @param {Element} element @returns {Element} */
export function scrollerOf(element) {
  const scrolls = getComputedStyle(element).overflowY === "auto";
  return scrolls || !element.parentElement ? element : scrollerOf(element.parentElement);
}
