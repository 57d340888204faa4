import { namedIn } from "../../sync/outbox.js";
import { button } from "../../ui/button.js";
import { notice } from "../../ui/notice.js";
import { words } from "../../words.js";

/** @import { Session } from "../../session.js" */
/** @import { Change } from "../../sync/protocol.js" */
/** @import { Rows } from "../../sync/replica.js" */

const SHOWN = 3;
const TYPED_ARGUMENTS = ["text", "name", "amount", "note"];

/** The changes that the server rejected, each with what was typed and the reason.
 * @param {Session} session */
export function parkedNotices(session) {
  const { parked, rows } = session.view;
  const { actions, otherAction, retry, discard } = words.refused;
  return [
    parked.slice(0, SHOWN).map(({ change, problem }) =>
      notice({
        key: `parked/${change.id}`,
        title: words.refused.title(actions[change.kind] ?? otherAction, subjectOf(change, rows)),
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

/** @param {Change} change @param {Rows} rows */
function subjectOf(change, rows) {
  const needs = [...namedIn([change])].map((id) => rows.get("need", id)?.name);
  const store = rows.get("store", String(change.args.id))?.name;
  const typed = TYPED_ARGUMENTS.map((name) => change.args[name]);
  return [...new Set([...needs, store, ...typed])].filter(Boolean).join(" · ");
}
