export class TimerStrip {
  element = document.createElement("div");
  /** @param {import("../../session.js").Session} _ */
  constructor(_) {}
  draw() {}
}
