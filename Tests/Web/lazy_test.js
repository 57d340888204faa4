// Rows that stay in storage until they are asked for.

import { isSpent, reducers } from "../../Web/features.js";
import { LAZY_TYPES } from "../../Web/sync/lazy.js";
import { MemoryStorage } from "../../Web/sync/memory.js";
import { replay, Rows } from "../../Web/sync/replica.js";
import { ModelServer, noSignal, same, seeded, settled, Tab } from "./support.js";

/** Sends what has changed since the cursor, recipes included, in pages. */
class PagingServer extends ModelServer {
  pageSize = 1000;
  /** The rows as each cursor left them. */
  #seen = new Map();

  answer(request) {
    const [mark, serial] = request.cursor?.split("/") ?? [null];
    const { body } = super.answer({ ...request, cursor: mark });
    const held = new Set(body.reset ? [] : this.#seen.get(serial));
    const all = ["store", "need", ...LAZY_TYPES].flatMap((type) => this.rows.all(type));
    const due = all.filter((row) => !held.has(row));
    const rows = due.slice(0, this.pageSize);
    const next = String(this.#seen.size);
    this.#seen.set(next, [...held, ...rows]);
    const cursor = rows.length > 0 || mark !== body.cursor
      ? `${body.cursor}/${next}`
      : request.cursor;
    return { status: 200, body: { ...body, cursor, rows, more: due.length > rows.length } };
  }
}

class CountingStorage extends MemoryStorage {
  recipesRead = 0;

  async read(plan) {
    const read = await super.read(plan);
    const { rows = [], pages = [] } = read.replica ?? {};
    const all = [...rows, ...pages.flatMap((page) => page.rows)];
    this.recipesRead += all.filter(({ type }) => LAZY_TYPES.includes(type)).length;
    return read;
  }
}

const save = (id, text = `# ${id}`) => ({ kind: "saveRecipe", args: { id, text, at: 1 } });
const favour = (id, favourite = true) => ({ kind: "favourRecipe", args: { id, favourite } });
const recipesIn = (tab) => tab.engine.view.rows.all("recipe");
const byId = (rows) => rows.toSorted((a, b) => a.id < b.id ? -1 : 1);

function serverWith(count) {
  const server = new PagingServer();
  const changes = Array.from({ length: count }, (_, n) => ({ id: `c${n}`, ...save(`r${n}`) }));
  server.rows = replay(server.rows, changes, reducers);
  return server;
}

async function launched(server, storage) {
  const tab = new Tab(server, storage);
  await tab.engine.load();
  await tab.engine.prune(isSpent);
  return tab;
}

async function synced(count) {
  const [server, storage] = [serverWith(count), new CountingStorage()];
  await new Tab(server, storage).engine.sync();
  return { server, storage, tab: await launched(server, storage) };
}

Deno.test("a launch reads no recipes, and asking for them reads them once", async () => {
  const { storage, tab } = await synced(30);
  await tab.addAndSync("milk");
  same([storage.recipesRead, recipesIn(tab), tab.texts], [0, [], ["milk"]]);
  await Promise.all([tab.engine.include(["recipe"]), tab.engine.include(["recipe"])]);
  await tab.engine.include(LAZY_TYPES);
  same([storage.recipesRead, recipesIn(tab).length], [30, 30]);
});

Deno.test("changes that waited in the outbox show on the recipes once they are read", async () => {
  const { server, storage, tab } = await synced(2);
  tab.network = noSignal;
  await tab.engine.submit([favour("r0"), save("r1", "# Soup")]);
  const next = await launched(server, storage);
  await next.engine.include(LAZY_TYPES);
  same(recipesIn(next).map((it) => [it.title, it.favourite]), [["r0", true], ["Soup", false]]);
  same(next.engine.view.rows.all("recipeVersion").map(({ text }) => text), ["# r1"]);
});

Deno.test("another tab's tap reads no recipe, and its edit reads one", async () => {
  const { server, storage, tab } = await synced(30);
  await tab.engine.include(["recipe"]);
  const table = tab.engine.view.rows.table("recipe");
  const other = await launched(server, storage);
  await other.addAndSync("milk");
  await tab.engine.load();
  same([tab.texts, tab.engine.view.rows.table("recipe") === table], [["milk"], true]);
  await other.engine.submit([favour("r7")]);
  await settled();
  await tab.engine.load();
  same([storage.recipesRead, tab.engine.view.rows.get("recipe", "r7").favourite], [31, true]);
});

Deno.test("a launch in the middle of a download leaves its recipes alone too", async () => {
  const [server, storage] = [serverWith(30), new CountingStorage()];
  server.pageSize = 10;
  const first = new Tab(server, storage);
  const online = first.network;
  first.network = (request) => server.requests.length < 2 ? online(request) : noSignal();
  await first.engine.sync();
  const tab = await launched(server, storage);
  same([storage.pages.length, storage.recipesRead], [2, 0]);
  await tab.engine.include(["recipe"]);
  same(recipesIn(tab).length, 19);
  await tab.engine.sync();
  same(recipesIn(tab).length, 30);
});

Deno.test("recipes that could not be read are read at the next asking", async () => {
  const { storage, tab } = await synced(3);
  storage.read = () => Promise.reject(new Error("storage failed"));
  same(await tab.engine.include(["recipe"]).catch(({ message }) => message), "storage failed");
  delete storage.read;
  await tab.engine.include(["recipe"]);
  same(recipesIn(tab).length, 3);
});

Deno.test("a wipe takes the recipes from every tab", async () => {
  const { server, storage, tab } = await synced(3);
  await tab.engine.include(["recipe"]);
  await (await launched(server, storage)).engine.wipe();
  await tab.engine.load();
  same(recipesIn(tab), []);
});

Deno.test("long recipes go in requests that the server takes", async () => {
  const { server, tab } = await synced(0);
  await tab.engine.submit([..."abcde"].map((id) => save(id, `# ${"щ\n".repeat(333_000)}`)));
  await tab.engine.sync();
  const sizes = server.requests.map((request) => new Blob([JSON.stringify(request)]).size);
  same([Math.max(...sizes) < 2_000_000, server.rows.table("recipe").size], [true, 5]);
});

Deno.test("a big table's copies are each as a Map would be", () => {
  const random = seeded(1);
  const history = [[new Rows(), new Map()]];
  for (let step = 0; step < 120; step++) {
    const [rows, model] = history.at(random() < 0.9 ? -1 : Math.floor(random() * history.length));
    const fresh = Array.from(
      { length: random() * 60 },
      () => ({ type: "recipe", id: `r${Math.floor(random() * 900)}`, step }),
    );
    history.push([rows.with(fresh), new Map([...model, ...fresh.map((row) => [row.id, row])])]);
  }
  const contents = (table) => [table.size, [...table], [...table.keys()], table.has("r5")];
  for (const [rows, model] of history) same(contents(rows.table("recipe")), contents(model));
});

Deno.test("whenever a tab asks for recipes, it shows what a new tab would", async () => {
  for (let seed = 1; seed <= 25; seed++) {
    const random = seeded(seed);
    const pick = (list) => list[Math.floor(random() * list.length)];
    const [server, storage] = [serverWith(6), new MemoryStorage()];
    const flaky = (request) =>
      random() < 0.3 ? noSignal() : Promise.resolve(server.answer(request));
    const open = () => Object.assign(new Tab(server, storage, random), { network: flaky });
    const tabs = [open(), open(), open()];
    const asked = new Set();
    let restore = server.backUp();
    const anyId = () => `r${Math.floor(random() * 12)}`;
    const moves = [
      (tab) => tab.engine.submit([save(anyId(), `# ${random()}`)]),
      (tab) => tab.engine.submit([favour(anyId(), random() < 0.5)]),
      (tab) => tab.engine.submit(Array.from({ length: 70 }, () => save(anyId(), `${random()}`))),
      (tab) => tab.add("milk"),
      (tab) => tab.engine.sync(),
      (tab) => tab.engine.answer(pick(["send", "leave"])),
      (tab) => asked.add(tab) && tab.engine.include(LAZY_TYPES),
      (tab) => void (tabs[tabs.indexOf(tab)] = open()),
      () => void (server.pageSize = pick([5, 1000, 1000])),
      () => void (random() < 0.5 ? restore() : restore = server.backUp()),
    ];
    for (let step = 0; step < 25; step++) {
      await Promise.all([pick(moves)(pick(tabs)), pick(moves)(pick(tabs))]);
      await settled();
      const tab = pick(tabs);
      if (!asked.has(tab)) continue;
      const fresh = open();
      await Promise.all([tab.engine.load(), fresh.engine.include(LAZY_TYPES)]);
      for (const type of LAZY_TYPES) {
        const [held, wanted] = [tab, fresh].map(({ engine }) => byId(engine.view.rows.all(type)));
        same(held, wanted, `seed ${seed}, step ${step}`);
      }
    }
  }
});
