// A server that has gone back in time, and a device that has changed hands.

import { Rows } from "../../Web/sync/replica.js";
import { altered, joined, noSignal, problem, same, settled, shop, Tab } from "./support.js";

/** "kept" is in the backup, and "lost" was acknowledged after it. */
async function restored() {
  const { server, tab, online } = await joined();
  const restoreEmpty = server.backUp();
  await tab.addAndSync("kept");
  const restore = server.backUp();
  const [lost] = await tab.addAndSync("lost");
  const undoRestore = server.backUp();
  restore();
  return { server, tab, online, lost, restoreEmpty, undoRestore };
}

/** @param {Tab} tab @param {"send" | "leave"} choice */
async function answer(tab, choice) {
  await tab.engine.answer(choice);
  await settled();
}

Deno.test("after a restore, lost changes wait for a yes and go ahead of the outbox", async () => {
  const { server, tab, lost } = await restored();
  await tab.addAndSync("new");
  await new Tab(server).addAndSync("theirs");
  await tab.engine.sync();
  same([tab.asked, server.texts], [["restored", "lost"], ["kept", "theirs"]]);
  same(tab.texts, ["kept", "theirs", "lost", "new"]);
  await answer(tab, "send");
  same([server.texts, server.log.has(lost.id)], [["kept", "theirs", "lost", "new"], true]);
  same([tab.asked, tab.engine.view.waiting], [null, 0]);
});

Deno.test("lost changes that are left are not asked about again", async () => {
  const { server, tab, restoreEmpty } = await restored();
  await tab.addAndSync("new");
  await answer(tab, "leave");
  same([tab.texts, server.texts], [["kept", "new"], ["kept", "new"]]);
  restoreEmpty();
  await tab.engine.sync();
  same(tab.asked, ["restored", "kept", "new"]);
});

Deno.test("a restore is asked about whichever reply is lost, in a tab opened later", async () => {
  for (let replies = 0; replies < 3; replies++) {
    const { server, tab } = await restored();
    let left = replies;
    tab.network = (request) => {
      const reply = server.answer(request);
      return left-- > 0 ? Promise.resolve(reply) : noSignal();
    };
    await tab.addAndSync("new");
    same(tab.texts, ["kept", "lost", "new"]);
    const reloaded = new Tab(server, tab.storage);
    await reloaded.engine.sync();
    same([reloaded.asked, server.texts], [["restored", "lost"], ["kept"]]);
  }
});

Deno.test("a second restore widens the question, and voids an answer to the first", async () => {
  const { server, tab, restoreEmpty } = await restored();
  await tab.engine.sync();
  restoreEmpty();
  await new Tab(server, tab.storage).engine.sync();
  await answer(tab, "leave");
  same(tab.asked, ["restored", "kept", "lost"]);
  await answer(tab, "send");
  same(server.texts, ["kept", "lost"]);
});

Deno.test("undoing a restore closes the question", async () => {
  const { server, tab, undoRestore } = await restored();
  await tab.addAndSync("new");
  undoRestore();
  await tab.engine.sync();
  same([tab.asked, server.texts], [null, ["kept", "lost", "new"]]);
});

Deno.test("a change whose answer was lost before a restore is sent without a question", async () => {
  const { server, tab, online } = await joined();
  const restore = server.backUp();
  await new Tab(server).addAndSync("theirs");
  await tab.engine.sync();
  tab.network = (request) => (server.answer(request), noSignal());
  await tab.addAndSync("milk");
  restore();
  tab.network = online;
  await tab.engine.sync();
  same([tab.asked, tab.texts, server.texts], [null, ["milk"], ["milk"]]);
});

Deno.test("a lost change whose late copy the restored server rejected is parked", async () => {
  const { server, tab, lost } = await restored();
  server.log.set(lost.id, { id: lost.id, status: "rejected", problem });
  await tab.engine.sync();
  same(tab.asked, ["restored", "lost"]);
  await answer(tab, "send");
  await tab.engine.sync();
  same(tab.engine.view.parked, [{ change: lost, problem }]);
  same([tab.asked, tab.texts, tab.engine.view.waiting], [null, ["kept"], 0]);
});

Deno.test("the list does not go blank between the pages of a reset", async () => {
  const { server, tab, online } = await joined();
  const other = new Tab(server);
  await other.addAndSync("kept");
  const restore = server.backUp();
  await other.addAndSync("gone");
  await tab.engine.sync();
  restore();
  tab.network = (request) => {
    if (request.journal) tab.network = noSignal;
    return altered(server.answer(request), { more: true, rows: [shop] });
  };
  await tab.engine.sync();
  same([tab.texts, tab.storage.pages.length], [["kept", "gone"], 1]);
  tab.network = online;
  await tab.engine.sync();
  same(tab.texts, ["kept"]);
});

Deno.test("a clock that jumps ahead does not empty the journal", async () => {
  const { tab } = await restored();
  tab.now = 1e12;
  await tab.engine.prune(() => false);
  await tab.engine.sync();
  same(tab.asked, ["restored", "lost"]);
});

Deno.test("another member's outbox is held, and sent only on a yes", async () => {
  const { server, tab } = await joined();
  server.member = "other";
  await tab.addAndSync("milk");
  same([tab.asked, tab.engine.view.member, server.texts], [["otherMember", "milk"], "other", []]);
  await answer(tab, "send");
  same([tab.asked, server.texts], [null, ["milk"]]);
});

Deno.test("another member's outbox that is left waits for that member", async () => {
  const { server, tab } = await joined();
  server.member = "other";
  await tab.addAndSync("first");
  await answer(tab, "leave");
  await tab.addAndSync("second");
  same([tab.asked, tab.texts, tab.engine.view.waiting], [null, ["second"], 0]);
  server.member = "m";
  await tab.engine.sync();
  same(server.texts, ["second", "first"]);
});

Deno.test("a member whom a restore forgot is asked about their changes on joining again", async () => {
  const { server, tab } = await restored();
  server.member = "again";
  await tab.engine.sync();
  same(tab.asked, ["restored", "lost"]);
});

Deno.test("one household's journal is never offered to another", async () => {
  const { server, tab } = await restored();
  server.member = "stranger";
  server.rows = new Rows().with([{ ...shop, id: "elsewhere" }]);
  await tab.engine.sync();
  same([tab.asked, tab.texts], [null, []]);
});

Deno.test("a wipe empties storage, and a late reply does not fill it again", async () => {
  const { server, tab } = await joined();
  await tab.addAndSync("sent");
  let deliver = () => {};
  tab.network = (request) =>
    new Promise((resolve) => deliver = () => resolve(server.answer(request)));
  await tab.addAndSync("unsent");
  await tab.engine.wipe();
  tab.network = noSignal;
  deliver();
  await settled();
  const { rows, outbox, journal, standing } = tab.storage;
  same([rows.size, outbox, journal, standing.member, tab.texts], [0, [], [], null, []]);
});
