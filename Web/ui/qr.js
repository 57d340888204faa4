import { h } from "./dom.js";

/** @param {string[]} modules Rows in which "1" is dark, margin included. @param {string} label */
export function qrCode(modules, label) {
  const runs = modules.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map(({ 0: { length }, index }) =>
      `M${index} ${y}h${length}v1h-${length}z`
    )
  );
  const viewBox = `0 0 ${modules.length} ${modules.length}`;
  return h(
    "svg",
    { class: "qr", viewBox, role: "img", "aria-label": label },
    h("path", { d: runs.join("") }),
  );
}
