import { button } from "../../ui/button.js";
import { notice } from "../../ui/notice.js";
import { words } from "../../words.js";
import { describeAll } from "./describe.js";

/** @import { Session } from "../../session.js" */

/** Asks about changes that the engine will neither send nor drop by itself.
 * @param {Session} session */
export function questionNotice(session) {
  const { question, rows } = session.view;
  if (!question) return;
  const { title, text, send, leave } = words.question[question.kind];
  return notice({
    key: "question",
    title,
    text: text(question.changes.length),
    items: describeAll(question.changes, rows),
    actions: [
      button({ label: leave, look: "plain" }, { onclick: () => session.answer("leave") }),
      button({ label: send, look: "tinted" }, { onclick: () => session.answer("send") }),
    ],
  });
}
