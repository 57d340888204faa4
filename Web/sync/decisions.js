// Every way in which the ledger changes, apart from a tap. Each runs inside one transaction, so it
// sees what other tabs have done, and a crash leaves all of it or none.

import { notesAfter } from "./lazy.js";
import { BLANK, changesOf, idsOf, questionOf } from "./ledger.js";
import { namedIn } from "./outbox.js";
import { limits } from "./protocol.js";

/** @import { Decision, Question, Sent, Standing } from "./ledger.js" */
/** @import { Refusal, Settlement } from "./outbox.js" */
/** @import { Answer, Row } from "./protocol.js" */

const JOURNAL_LIFETIME = 30 * 24 * 60 * 60 * 1000;
/** This many outlast their lifetime, so that a clock that jumps ahead cannot empty the journal. */
const JOURNAL_KEPT = 1000;

/**
 * @typedef {object} Receipt
 * @property {number} revision The one that the request was made at.
 * @property {Answer} answer
 * @property {Settlement} settlement
 * @property {Sent[] | undefined} checked The journal, if the request asked about it.
 * @property {boolean} sameHousehold Whether the answer is from the household that the rows are.
 * @property {string | null} release Set if the answer starts to send every row.
 * @property {number} now
 */

/** @param {Receipt} receipt @returns {Decision} */
export const storeAnswer = (receipt) => ({ standing, outbox, parked }) => {
  if (standing.revision !== receipt.revision) return undefined;
  const { answer, settlement: { accepted, rejected }, checked, now } = receipt;
  const { cursor, member, reset, rows } = answer;
  const answered = idsOf([...accepted, ...changesOf(rejected)]);
  // A restore can forget a member, who then joins again and is still owed their changes.
  const rejoined = receipt.sameHousehold && member !== standing.member;
  /** @param {Sent[]} journal */
  const carriedOver = (journal) =>
    journal.map((sent) => rejoined && sent.member === standing.member ? { ...sent, member } : sent);
  const missing = new Set(answer.missing);
  const lost = carriedOver(checked ?? [])
    .filter((sent) => sent.member === member && missing.has(sent.change.id));
  const movesOn = reset || cursor !== standing.cursor || rows.length + answered.size > 0;
  const revision = standing.revision + Number(movesOn);
  return {
    standing: {
      revision,
      cursor,
      member,
      release: receipt.release ?? standing.release,
      syncedAt: answer.more ? standing.syncedAt : now,
      restored: changesOf(lost),
      lazy: notesAfter(standing, answer, revision),
    },
    rows: { kind: answer.more ? "page" : "lastPage", page: { reset, accepted, rows } },
    outbox: answered.size > 0 ? outbox.filter(({ change }) => !answered.has(change.id)) : undefined,
    parked: rejected.length > 0 ? [...parked, ...rejected] : undefined,
    editJournal: rejoined ? carriedOver : undefined,
    journalled: accepted.map((change) => ({ change, member, at: now })),
  };
};

/** Does nothing if the question has come to cover changes that the user was not shown.
 * @param {Question} shown @param {"send" | "leave"} choice @returns {Decision} */
export const answerQuestion = (shown, choice) => (ledger) => {
  const question = questionOf(ledger);
  const seen = idsOf(shown.changes);
  if (question?.kind !== shown.kind || !question.changes.every(({ id }) => seen.has(id))) return;
  const { outbox, standing: { member } } = ledger;
  const asked = idsOf(question.changes);
  if (question.kind === "otherMember") {
    const choose = choice === "send" ? { member } : { leftBy: member };
    return { outbox: outbox.map((it) => asked.has(it.change.id) ? { ...it, ...choose } : it) };
  }
  const resent = choice === "send" ? question.changes.map((change) => ({ change, member })) : [];
  return {
    standing: next({ ...ledger.standing, restored: [] }),
    outbox: [...resent, ...outbox],
    editJournal: (journal) => journal.filter(({ change }) => !asked.has(change.id)),
  };
};

/** For a change that the server will not even read.
 * @param {Refusal} refusal @returns {Decision} */
export const park = (refusal) => ({ standing, outbox, parked }) => {
  const others = outbox.filter(({ change }) => change.id !== refusal.change.id);
  if (others.length === outbox.length) return undefined;
  return { standing: next(standing), outbox: others, parked: [...parked, refusal] };
};

/** Drops old journal entries, and the spent rows that no waiting or parked change names.
 * @param {(row: Row) => boolean} isSpent @param {number} now @returns {Decision} */
export const prune = (isSpent, now) => ({ standing, outbox, parked }) => {
  if (standing.restored.length > 0) return undefined;
  const named = namedIn(changesOf([...outbox, ...parked]));
  return {
    rows: { kind: "drop", where: (row) => isSpent(row) && !named.has(row.id) },
    editJournal: (journal) =>
      journal.slice(-limits.journalChanges).filter(({ at }, index, kept) =>
        at > now - JOURNAL_LIFETIME || index >= kept.length - JOURNAL_KEPT
      ),
  };
};

/** @type {Decision} */
export const wipe = ({ standing }) => ({
  standing: next({ ...BLANK, revision: standing.revision }),
  outbox: [],
  parked: [],
  editJournal: () => [],
  rows: { kind: "lastPage", page: { reset: true, accepted: [], rows: [] } },
});

/** @param {Standing} standing */
const next = (standing) => ({ ...standing, revision: standing.revision + 1 });
