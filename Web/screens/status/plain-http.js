import { button } from "../../ui/button.js";
import { notice } from "../../ui/notice.js";
import { Preference } from "../../ui/preference.js";
import { words } from "../../words.js";

/** @import { Session } from "../../session.js" */
/** @import { Child } from "../../ui/dom.js" */

const text = words.plainHttp;
const dismissed = new Preference("plainHttpDismissed", false);

/** What an address without HTTPS lacks, and how to get it.
 * @param {Child} [actions] */
export const plainHttpAdvice = (actions) =>
  !isSecureContext &&
  notice({ tone: "advice", title: text.title, text: text.remedy, actions });

/** The advice, until it is dismissed on this device.
 * @param {Session} session */
export function plainHttpNotice(session) {
  const onclick = () => {
    dismissed.value = true;
    session.draw();
  };
  return !dismissed.value &&
    plainHttpAdvice(button({ label: words.dismiss, look: "tinted" }, { onclick }));
}
