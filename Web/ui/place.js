const MARGIN = 8;

/** Puts a fixed element below a rectangle, or above it for lack of room, and wholly on screen.
 * @param {HTMLElement} element @param {DOMRect} anchor */
export function placeBy(element, anchor) {
  const { offsetWidth: width, offsetHeight: height } = element;
  const startsAtLeft = anchor.width === 0 || anchor.left < innerWidth / 2;
  const left = startsAtLeft ? anchor.left : anchor.right - width;
  const top = anchor.bottom + height + MARGIN <= innerHeight ? anchor.bottom : anchor.top - height;
  /** @param {number} wanted @param {number} room */
  const within = (wanted, room) => Math.max(MARGIN, Math.min(wanted, room - MARGIN));
  const [x, y] = [within(left, innerWidth - width), within(top, innerHeight - height)];
  element.style.left = `${x}px`;
  element.style.top = `${y}px`;
  // It grows out of what it belongs to.
  element.style.transformOrigin = `${anchor.x + anchor.width / 2 - x}px ${anchor.y - y}px`;
}
