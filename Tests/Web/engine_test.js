import { MemoryStorage } from "../../Web/sync/memory.js";
import { nextBatch } from "../../Web/sync/outbox.js";
import { limits } from "../../Web/sync/protocol.js";
import { ModelServer, same, seeded, settled, shop, Tab } from "./support.js";

/** @import { Reply } from "../../Web/sync/engine.js" */

const noSignal = () => Promise.reject(new Error("no signal"));
const problem = { code: "code", cause: "Cause.", remedy: "Remedy." };

async function joined() {
  const server = new ModelServer();
  const tab = new Tab(server);
  await tab.engine.sync();
  return { server, tab, online: tab.network };
}

/** @param {Reply} reply @param {object} fields @returns {Promise<Reply>} */
const altered = (reply, fields) =>
  Promise.resolve({ ...reply, body: { ...Object(reply.body), ...fields } });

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
  ["a 401", { status: 401, body: problem }, "signedOut"],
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

Deno.test("an answered change stays in the outbox until the last page", async () => {
  const { server, tab, online } = await joined();
  tab.network = (request) => {
    tab.network = noSignal;
    return altered(server.answer(request), { more: true, rows: [] });
  };
  await tab.add("milk");
  await settled();
  same([tab.texts, tab.storage.outbox.length], [["milk"], 1]);
  tab.network = online;
  await tab.engine.sync();
  same([tab.texts, tab.storage.outbox.length], [["milk"], 0]);
});

Deno.test("a reset drops the rows and keeps the outbox", async () => {
  const { tab } = await joined();
  await tab.add("forgotten");
  await settled();
  const restored = new ModelServer();
  tab.network = () => {
    tab.network = (request) => Promise.resolve(restored.answer(request));
    return altered(restored.answer({ cursor: null, changes: [] }), { reset: true, rows: [shop] });
  };
  await tab.add("milk");
  await settled();
  same([tab.texts, restored.log.size, tab.storage.outbox.length], [["milk"], 1, 0]);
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
