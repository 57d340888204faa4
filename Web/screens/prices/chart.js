import { h } from "../../ui/dom.js";

/** @typedef {{at: number, value: number}} Point */

/** Values over time as a line, with the highest and the lowest beside it. The drawing stretches to
 * any size; its labels are HTML, so that they follow the size of text.
 * @param {Point[]} points At least two, oldest first.
 * @param {{description: string, value: (value: number) => string, date: (at: number) => string}} labels */
export function chart(points, { description, value, date }) {
  const values = points.map((point) => point.value);
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const [first, last] = [points[0].at, points[points.length - 1].at];
  const places = points.map((point, index) => {
    const x = last > first ? (point.at - first) / (last - first) : index / (points.length - 1);
    const y = high > low ? (high - point.value) / (high - low) : 0.5;
    return `${(100 * x).toFixed(1)} ${(100 * y).toFixed(1)}`;
  });
  const line = `M${places.join("L")}`;
  /** @param {string} name @param {string} d */
  const path = (name, d) => h("path", { class: name, d });
  // A line of no length with round ends stays a circle, however the drawing is stretched.
  const dots = places.map((place) => `M${place}h0`);
  return h(
    "div",
    { class: "chart", role: "img", "aria-label": description },
    h(
      "svg",
      { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
      path("area", `${line}V112H0z`),
      path("rules", high > low ? "M0 0h100M0 100h100" : ""),
      path("line", line),
      path("dots", dots.join("")),
      path("newest", dots[dots.length - 1]),
    ),
    h(
      "div",
      { class: "values" },
      [...new Set([high, low])].map((each) => h("span", {}, value(each))),
    ),
    h("div", { class: "dates" }, h("span", {}, date(first)), h("span", {}, date(last))),
  );
}
