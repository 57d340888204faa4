// A link leads to its section, and Back to wherever the reader had got to. The history tells which.

import { goDeeper, goTo } from "../../ui/navigation.js";

/** True once for each link followed and each reload, and not on coming back by Back or Forward. */
export function isNewVisit() {
  const visit = `${performance.timeOrigin} ${location.href}`;
  if (history.state?.visit === visit) return false;
  history.replaceState({ ...history.state, visit }, "");
  return true;
}

/** Back then leads to the sentence that the link stood in. @param {string} address */
export function visit(address) {
  if (address !== location.pathname + location.search) return goDeeper(address);
  history.replaceState({ ...history.state, visit: undefined }, "");
  goTo(address);
}
