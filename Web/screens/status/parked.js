import { button } from "../../ui/button.js";
import { notice } from "../../ui/notice.js";
import { words } from "../../words.js";
import { actionOf, subjectOf } from "./describe.js";

/** @import { Session } from "../../session.js" */

const SHOWN = 3;

/** The changes that the server rejected, each with what was typed and the reason.
 * @param {Session} session */
export function parkedNotices(session) {
  const { parked, rows } = session.view;
  const { retry, discard } = words.refused;
  return [
    parked.slice(0, SHOWN).map(({ change, problem }) =>
      notice({
        key: `parked/${change.id}`,
        title: words.refused.title(actionOf(change), subjectOf(change, rows)),
        text: problem && words.problem(problem),
        actions: [
          button({ label: discard, look: "plain" }, { onclick: () => session.discard(change) }),
          button({ label: retry, look: "tinted" }, { onclick: () => session.retry(change) }),
        ],
      })
    ),
    parked.length > SHOWN && notice({ text: words.refused.more(parked.length - SHOWN) }),
  ];
}
