import { drawn } from "../../ui/dom.js";
import { showToast } from "../../ui/toast.js";
import { scrollerOf } from "../../ui/viewport.js";
import { editorWords as text } from "../../words/editor.js";

/** @param {Element} notices */
const warningsIn = (notices) =>
  [...notices.querySelectorAll(".warning > strong")].map(({ textContent }) => textContent ?? "");

/** Draws without moving the row that is typed in, though a notice comes or goes above it. A toast
 * points to a warning that has come out of sight.
 * @param {Element} root @param {() => void} draw */
export function keepingPlace(root, draw) {
  const notices = drawn(root, "notices");
  if (!notices) return draw();
  const [height, known] = [notices.clientHeight, warningsIn(notices)];
  draw();
  const scroller = scrollerOf(notices);
  const growth = notices.clientHeight - height;
  if (growth && document.activeElement?.closest(".entries")) scroller.scrollBy(0, growth);
  const warning = warningsIn(notices).find((title) => !known.includes(title));
  if (!warning || notices.getBoundingClientRect().top >= scroller.getBoundingClientRect().top) {
    return;
  }
  showToast(warning, { label: text.show, run: () => notices.scrollIntoView({ block: "nearest" }) });
}
