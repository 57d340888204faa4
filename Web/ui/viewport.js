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
