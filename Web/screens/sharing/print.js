// The list on paper. It is drawn as printing starts, so the browser's own Print gives it too.

import { create, h, render } from "../../ui/dom.js";
import { words } from "../../words.js";
import { swapMarks } from "../list/amount.js";
import { headingText, sectionsOf } from "../list/sections.js";

/** @import { Store } from "../../sync/protocol.js" */
/** @import { Line } from "../list/lines.js" */
/** @typedef {{store: Store, lines: Line[]}} Printable */

/** Text size in points, and columns, from the roomiest to the tightest. */
const LAYOUTS = [[13, 1], [12, 2], [11, 2], [10, 3], [9, 3], [8, 3], [7, 4]];

/** @type {Printable | undefined} */
let printable;
const paper = create("div", { class: "paper" });

/** Says what printing the page gives. Without a list, it is the screen as it looks.
 * @param {Printable} [list] */
export function setPrintable(list) {
  printable = list;
  if (!list) putAway();
}

function putAway() {
  paper.remove();
  document.documentElement.classList.remove("on-paper");
}

addEventListener("afterprint", putAway);

addEventListener("beforeprint", () => {
  if (!printable) return;
  render(paper, page(printable));
  document.body.append(paper);
  document.documentElement.classList.add("on-paper");
  // On screen the paper is unseen and one page large, so it can be measured.
  for (const [points, columns] of LAYOUTS) {
    paper.style.setProperty("--size", `${points}pt`);
    paper.style.setProperty("--columns", String(columns));
    if (paper.scrollHeight <= paper.clientHeight) break;
  }
});

/** @param {Printable} list */
function page({ store, lines }) {
  const left = lines.filter((line) => !line.checked);
  const today = new Date().toLocaleDateString(undefined, { dateStyle: "long" });
  const aisles = sectionsOf(left).map(({ heading, lines }) => {
    const title = headingText(heading);
    return [title && h("h2", {}, title), h("ul", {}, lines.map(entry))];
  });
  return [
    h(
      "header",
      {},
      h("h1", { dir: "auto" }, store.name),
      h("p", {}, `${words.list.toGet(left.length)} · ${today}`),
    ),
    h("div", { class: "aisles" }, aisles),
  ];
}

/** @param {Line} line */
const entry = ({ name, amount, note }) =>
  h(
    "li",
    {},
    h("span", {}, h("bdi", {}, name), note && [" ", h("small", { dir: "auto" }, note)]),
    amount && h("b", { dir: "auto" }, swapMarks(amount)),
  );
