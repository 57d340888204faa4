import { button } from "../../ui/button.js";
import { h } from "../../ui/dom.js";
import { notice } from "../../ui/notice.js";
import { barcodes } from "../../words/barcodes.js";

const text = barcodes.camera;

/** The camera's picture, or why there is none.
 * @param {import("./camera.js").Camera} camera */
export function viewfinder(camera) {
  const { state } = camera;
  if (state.kind === "absent") return notice({ key: "camera", tone: "advice", text: state.why });
  if (state.kind === "stopped") {
    return notice({
      key: "camera",
      tone: [text.paused, text.hidden].includes(state.why) ? "advice" : "warning",
      text: state.why,
      actions: button({ label: text.start, look: "tinted" }, { onclick: () => camera.start() }),
    });
  }
  const advice = state.kind === "live" && (state.isStruggling ? text.struggling : text.aim);
  return h(
    "div",
    { key: "viewfinder", class: "viewfinder" },
    h("div", { class: "picture" }, camera.video),
    h("p", { class: "hint", role: "status" }, advice || text.starting),
  );
}
