import { MemoryStorage } from "../../Web/sync/memory.js";
import { nextBatch } from "../../Web/sync/outbox.js";
import { limits } from "../../Web/sync/protocol.js";
import {
  altered,
  joined,
  ModelServer,
  noSignal,
  problem,
  same,
  seeded,
  settled,
  Tab,
} from "./support.js";

/** @import { Reply } from "../../Web/sync/courier.js" */

Deno.test("a change shows before storage or the network has answered", async () => {
  const { tab } = await joined();
  tab.network = () => new Promise(() => {});
  const saved = tab.add("milk");
  same(tab.texts, ["milk"]);
  await saved;
  same([tab.texts, tab.storage.outbox.length], [["milk"], 1]);
});

Deno.test("a change that cannot be stored is taken back, and the caller is told", async () => {
  const { tab } = await joined();
  tab.storage.enqueue = () => Promise.reject(new Error("full"));
  same(await tab.add("milk").catch((error) => error.message), "full");
  same(tab.texts, []);
});

Deno.test("changes made offline outlive the tab and go to the journal once answered", async () => {
  const { server, tab } = await joined();
  tab.network = noSignal;
  await tab.add("milk", "eggs");
  await settled();
  same([tab.engine.view.connection.kind, tab.engine.view.waiting], ["offline", 2]);
  const reopened = new Tab(server, tab.storage);
  await reopened.engine.load();
  same(reopened.texts, ["milk", "eggs"]);
  await reopened.engine.sync();
  same([server.log.size, tab.storage.outbox.length, tab.storage.journal.length], [2, 0, 2]);
});

/** @type {[string, Reply, string][]} */
const nonAnswers = [
  ["a captive portal's 200", { status: 200, body: { results: [] } }, "offline"],
  ["a proxy's 502", { status: 502, body: null }, "offline"],
  ["a portal's page", { status: 200, body: null }, "offline"],
  ["a proxy's 401", { status: 401, body: null }, "offline"],
  ["a proxy's 401 in JSON", { status: 401, body: { code: "unauthorized" } }, "offline"],
  ["a proxy's 400", { status: 400, body: null }, "offline"],
  ["a 400 for any request at all", { status: 400, body: problem }, "refused"],
  ["an ended sign-in", { status: 401, body: { ...problem, code: "unauthorized" } }, "signedOut"],
  ["a full disk", { status: 507, body: problem }, "refused"],
];
for (const [name, reply, connection] of nonAnswers) {
  Deno.test(`${name} clears nothing`, async () => {
    const { tab } = await joined();
    tab.network = () => Promise.resolve(reply);
    await tab.add("milk");
    await settled();
    same([tab.engine.view.connection.kind, tab.texts], [connection, ["milk"]]);
    same([tab.storage.outbox.length, tab.storage.rows.size], [1, 1]);
  });
}

Deno.test("a rejected change is parked, blocks nothing, and is retried under a new id", async () => {
  const { server, tab } = await joined();
  const [first] = await tab.engine.submit([{ kind: "unknown", args: { text: "typed" } }]);
  await tab.add("milk");
  await settled();
  same([tab.engine.view.parked.map(({ change }) => change), server.log.size], [[first], 2]);
  const [second] = await tab.engine.retry(first);
  await settled();
  same([tab.engine.view.parked.map(({ change }) => change), server.log.size], [[second], 3]);
  await tab.engine.discard(second);
  same(tab.engine.view.parked, []);
});

Deno.test("a change that yields is reported with the reason", async () => {
  const { server, tab } = await joined();
  /** @type {unknown[]} */
  const reported = [];
  tab.engine.listen((event) => event.kind === "yielded" && reported.push(event.refusal.problem));
  tab.network = (request) => {
    const results = request.changes.map(({ id }) => ({ id, status: "yielded", problem }));
    return altered(server.answer(request), { results });
  };
  await tab.add("milk");
  await settled();
  same([reported, tab.engine.view.parked, tab.engine.view.waiting], [[problem], [], 0]);
});

Deno.test("a change whose answer was lost is sent again under its id", async () => {
  const { server, tab, online } = await joined();
  tab.network = (request) => (server.answer(request), noSignal());
  const [{ id }] = await tab.addAndSync("milk");
  tab.network = online;
  await tab.engine.sync();
  same(server.requests.flatMap(({ changes }) => changes.map((change) => change.id)), [id, id]);
  same([server.texts, tab.engine.view.waiting], [["milk"], 0]);
});

Deno.test("between pages an answered change shows until its row has come", async () => {
  const { server, tab, online } = await joined();
  tab.network = (request) => {
    tab.network = noSignal;
    return altered(server.answer(request), { more: true, rows: [] });
  };
  await tab.addAndSync("milk");
  const reloaded = new Tab(server, tab.storage);
  await reloaded.engine.load();
  same([tab.texts, reloaded.texts, tab.engine.view.waiting], [["milk"], ["milk"], 0]);
  tab.network = online;
  await tab.engine.sync();
  same([tab.texts, tab.storage.pages], [["milk"], []]);
});

Deno.test("between pages an answered change is not replayed over its row", async () => {
  const { server, tab } = await joined();
  await tab.addAndSync("figs");
  const [{ id }] = tab.needs;
  tab.network = (request) => {
    tab.network = noSignal;
    const later = { id: "later", kind: "editItem", args: { id, note: "theirs" } };
    const changes = [...request.changes, later];
    return altered(server.answer({ ...request, changes }), { more: true });
  };
  await tab.engine.submit([{ kind: "editItem", args: { id, note: "mine" } }]);
  await settled();
  same(tab.needs[0].note, "theirs");
});

Deno.test("a full disk keeps the outbox and still brings rows", async () => {
  const { server, tab, online } = await joined();
  await new Tab(server).addAndSync("theirs");
  tab.network = (request, signal) =>
    request.changes.length > 0
      ? Promise.resolve({ status: 507, body: problem })
      : online(request, signal);
  await tab.addAndSync("mine");
  const { connection, waiting } = tab.engine.view;
  same([tab.texts, connection.kind, waiting], [["theirs", "mine"], "refused", 1]);
});

for (const refusal of [{ status: 400, body: problem }, { status: 413, body: null }]) {
  Deno.test(`a ${refusal.status} for a whole batch parks only the change to blame`, async () => {
    const { server, tab, online } = await joined();
    tab.network = (request, signal) =>
      request.changes.some(({ args }) => args.text === "bad")
        ? Promise.resolve(refusal)
        : online(request, signal);
    await tab.addAndSync("a", "b", "c", "bad", "d");
    const { parked, waiting } = tab.engine.view;
    same([server.texts, waiting], [["a", "b", "c", "d"], 0]);
    same(parked.map(({ change }) => change.args.text), ["bad"]);
  });
}

Deno.test("a stalled request does not hold up a network that is back", async () => {
  const { server, tab, online } = await joined();
  tab.network = () => new Promise(() => {});
  await tab.addAndSync("milk");
  tab.network = online;
  tab.engine.nudge();
  await tab.runTimers();
  same([server.texts, tab.engine.view.waiting], [["milk"], 0]);
});

Deno.test("pokes do not starve a request that is only slow", async () => {
  const { server, tab } = await joined();
  /** @type {(() => void)[]} */
  const replies = [];
  tab.network = (request) =>
    new Promise((resolve) => replies.push(() => resolve(server.answer(request))));
  await tab.addAndSync("milk");
  for (let poke = 0; poke < 3; poke++) {
    tab.engine.nudge();
    await tab.runTimers();
  }
  replies[0]();
  await settled();
  same(tab.engine.view.waiting, 0);
});

Deno.test("a new release asks for one snapshot and keeps the outbox", async () => {
  const server = new ModelServer();
  const old = new Tab(server, new MemoryStorage(), Math.random, "1");
  await old.engine.sync();
  await old.engine.sync();
  const online = old.network;
  old.network = noSignal;
  await old.addAndSync("milk");
  old.network = online;
  const upgraded = new Tab(server, old.storage, Math.random, "2");
  for (const tab of [upgraded, old, upgraded]) await tab.engine.sync();
  same(server.requests.map(({ snapshot }) => !!snapshot), [false, false, true, false, false]);
  same(server.texts, ["milk"]);
});

Deno.test("the time of the last complete sync outlives the tab", async () => {
  const { server, tab } = await joined();
  tab.now = 5;
  await tab.engine.sync();
  [tab.now, tab.network] = [9, noSignal];
  await tab.engine.sync();
  const reloaded = new Tab(server, tab.storage);
  await reloaded.engine.load();
  same([reloaded.engine.view.syncedAt, reloaded.engine.view.member], [5, "m"]);
});

Deno.test("a late answer is dropped if another tab has moved the cursor", async () => {
  const { server, tab } = await joined();
  await tab.add("figs");
  await settled();
  /** @type {(value?: unknown) => void} */
  let deliver = () => {};
  tab.network = async (request) => {
    const stale = server.answer(request);
    await new Promise((resolve) => deliver = resolve);
    tab.network = noSignal;
    return stale;
  };
  const syncing = tab.engine.sync();
  await settled();
  const other = new Tab(server, tab.storage);
  await other.engine.submit([{ kind: "editItem", args: { id: tab.needs[0].id, note: "ripe" } }]);
  await settled();
  deliver();
  await syncing;
  same(tab.needs[0].note, "ripe");
});

Deno.test("batches are capped by count and by bytes, and all get sent in order", async () => {
  const { server, tab } = await joined();
  const texts = Array.from({ length: 1200 }, (_, index) => `item ${index}`);
  await tab.add(...texts);
  await settled();
  same(server.requests.map(({ changes }) => changes.length), [0, 500, 500, 200]);
  same(server.rows.all("need").map(({ text }) => text), texts);
  const heavy = (/** @type {number} */ length) => ({
    id: "c",
    kind: "k",
    args: { text: "é".repeat(length) },
  });
  same(nextBatch([heavy(limits.batchBytes / 4), heavy(limits.batchBytes / 4)]).length, 1);
  same(nextBatch([heavy(limits.batchBytes)]).length, 1);
});

Deno.test("failures back off to the polling interval, on one timer", async () => {
  const tab = new Tab(new ModelServer(), new MemoryStorage(), () => 0);
  tab.network = noSignal;
  const delays = [];
  for (let attempt = 0; attempt < 7; attempt++) {
    await tab.engine.sync();
    delays.push(...[...tab.timers].map(({ milliseconds }) => milliseconds / 1000));
  }
  same(delays, [1, 2, 4, 8, 16, 30, 30]);
});

Deno.test("over a faulty network every change lands once and all tabs agree", async () => {
  for (let seed = 1; seed <= 40; seed++) {
    const random = seeded(seed);
    /** @template T @param {T[]} options */
    const pick = (options) => options[Math.floor(random() * options.length)];
    const server = new ModelServer();
    const shared = new MemoryStorage();
    const tabs = [shared, shared, new MemoryStorage()].map((each) => new Tab(server, each, random));
    for (const tab of tabs) await tab.engine.sync();

    /** @type {(() => void)[]} */
    const inFlight = [];
    const delayed = () => new Promise((resolve) => inFlight.push(() => resolve(null)));
    for (const tab of tabs) {
      tab.network = async (request) => {
        await delayed();
        if (random() < 0.2) throw new Error("request lost");
        const reply = server.answer(request);
        await delayed();
        if (random() < 0.2) throw new Error("reply lost");
        return reply;
      };
    }

    const submitted = [];
    for (let step = 0; step < 60; step++) {
      const tab = pick(tabs);
      const { id, stamp } = pick(tab.needs) ?? {};
      const kind = pick(["check", "uncheck", "remove", "restore", "editItem"]);
      const args = { store: "s1", id, ids: [id], needs: [{ id, seen: stamp }], note: `${step}` };
      const shown = tab.texts;
      const adding = !id || random() < 0.4;
      submitted.push(
        ...await (adding ? tab.add(`item ${step}`) : tab.engine.submit([{ kind, args }])),
      );
      inFlight.splice(Math.floor(random() * inFlight.length), 1)[0]?.();
      await pick(tabs).engine.load();
      same(shown.filter((text) => !tab.texts.includes(text)), [], `seed ${seed}: a need vanished`);
    }

    for (const tab of tabs) tab.network = (request) => Promise.resolve(server.answer(request));
    while (inFlight.length > 0) {
      inFlight.splice(0).forEach((release) => release());
      await settled();
    }
    for (const tab of [...tabs, ...tabs]) await tab.engine.sync();

    const ids = submitted.map(({ id }) => id).sort();
    same([...server.log.keys()].sort(), ids, `seed ${seed}: the server's log`);
    const journals = [...new Set(tabs.map(({ storage }) => storage))].flatMap((s) => s.journal);
    same(journals.map(({ change }) => change.id).sort(), ids, `seed ${seed}: the journals`);
    for (const tab of tabs) {
      same([tab.needs, tab.engine.view.waiting], [server.rows.all("need"), 0], `seed ${seed}`);
    }
  }
});
