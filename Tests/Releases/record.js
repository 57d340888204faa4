// Records a release's fixtures: `make release-fixtures RELEASE=NAME`. See docs/guarantees.md.

import { reducers } from "../../Web/features.js";
import { Dice } from "../Simulation/dice.js";
import { Larder } from "../Simulation/larder.js";
import { Phone } from "../Simulation/phone.js";
import { doEverything, Person, shop } from "./story.js";

/** @import { Credential } from "../Simulation/larder.js" */

const WALK = [
  ...["soap", "rice", "milk", "apples", "bread", "lemons", "eggs"],
  ...["coffee", "carrots", "butter", "onions", "pasta", "honey"],
];
const TASK = [
  ...["BEGIN:VCALENDAR", "VERSION:2.0", "PRODID:-//Larder tests//EN", "BEGIN:VTODO", "UID:stamps"],
  ...["DTSTAMP:20261201T100000Z", "SUMMARY:Stamps", "DUE:20990131T090000Z", "BEGIN:VALARM"],
  ...["ACTION:DISPLAY", "DESCRIPTION:Post office", "TRIGGER:-PT15M", "END:VALARM", "END:VTODO"],
  ...["END:VCALENDAR", ""],
].join("\r\n");

const larder = new Larder();
/** @type {{headers: Credential, body: any, results: unknown}[]} */
const requests = [];

/** A browser, whose requests are lost while it is `offline` and kept while it is `recorded`. */
class Browser {
  /** @type {"online" | "offline" | "recorded"} */
  state = "online";

  /** @param {Credential} headers @param {number} seed */
  constructor(headers, seed) {
    this.phone = new Phone(headers, async (body) => {
      if (this.state === "offline") throw new Error("offline");
      const isRecorded = this.state === "recorded";
      // A later request has a cursor that only this run of the server gave.
      this.state = "online";
      const reply = await larder.call("POST", "/api/sync", headers, body);
      if (isRecorded) requests.push({ headers, body, results: reply.body.results });
      return reply;
    }, new Dice(seed));
    this.phone.now = Date.now();
  }

  async open() {
    await this.phone.open(0);
    const { engine } = this.phone.tabs[0];
    await engine.sync();
    return new Person(engine);
  }
}

/** @param {string} method @param {string} path @param {Credential} credential @param {unknown} [body] */
async function call(method, path, credential, body) {
  const reply = await larder.call(method, path, credential, body);
  if (reply.status >= 300) throw new Error(`${method} ${path}: ${JSON.stringify(reply.body)}`);
  return reply.body;
}

/** @param {string} program @param {...string} args */
async function run(program, ...args) {
  const { success } = await new Deno.Command(program, { args }).spawn().status;
  if (!success) throw new Error(`${program} failed`);
}

/** One entry to a line, so that the files can be read and compared. @param {unknown[]} entries */
const lines = (entries) => entries.map((entry) => JSON.stringify(entry) + "\n").join("");

/** @param {string} folder */
async function record(folder) {
  await larder.start();
  const [ann, bo] = [
    new Browser(await larder.join("Ann"), 1),
    new Browser(await larder.join("Bo"), 2),
  ];
  const token = await larder.command("token", "--name", "Script");
  const program = { Authorization: `Bearer ${token}` };
  const everyRow = async () => (await call("POST", "/api/sync", program, { cursor: null })).rows;
  const picture = Deno.readFileSync("Web/icons/192.png");
  const { id: photo } = await call("POST", "/api/v1/photos", program, picture);

  const [now, week] = [Date.now(), 7 * 86_400_000];
  const cook = await ann.open();
  for (const ago of [3, 2, 1]) await shop(cook, WALK, now - ago * week);
  const summer = { word: "Summer", things: WALK.slice(1, 7), barcode: "4006381333931" };
  await doEverything(cook, { ...summer, photo, zone: "Europe/Zurich" }, now - 86_400_000);
  await cook.engine.sync();
  const store = cook.store.id;
  const task = `/dav/lists/${cook.store.list}/stamps.ics`;
  const password = { Authorization: `Basic ${btoa(`ann:${token}`)}` };
  await call("PUT", task, password, new TextEncoder().encode(TASK));
  const feed = JSON.stringify(await call("POST", "/api/v1/plan/feed", program, {}));
  const { key } = await call("GET", "/api/v1/push", program);
  await call("POST", `/api/v1/stores/${store}/list`, program, { text: "soap\nСметана" });
  const shopper = await bo.open();
  await shopper.does("editMember", { id: shopper.engine.view.member, ownRoute: true });
  await shopper.engine.sync();
  await cook.engine.sync();

  const list = (await call("GET", `/api/v1/stores/${store}/list`, program)).lines;
  const facts = {
    ...{ token, store, photo, task, pushKey: key, feed: feed.match(/\/api\/calendar\/[^"]+/)?.[0] },
    walk: list.map((/** @type {{name: string}} */ line) => line.name),
    purchases: await call("GET", "/api/v1/purchases/top", program),
  };
  const before = await everyRow();
  // The phones go on while the server is being upgraded.
  ann.state = bo.state = "offline";
  await larder.stop("SIGTERM");
  await larder.command("backup", `${folder}/backup.tar.gz`);
  const kept = ["larder.sqlite", "photos", "recipes"];
  await run("tar", "-czf", `${folder}/data.tar.gz`, "-C", larder.data, ...kept);
  const winter = { word: "Winter", things: WALK.slice(7), barcode: "5000112637922" };
  await doEverything(cook, { ...winter, photo, zone: "Pacific/Auckland" }, now);
  const [soup] = shopper.rows.all("recipe");
  const stale = shopper.rows.all("need").filter(({ state }) => state === "needed").slice(0, 1);
  await shopper.does("remove", { needs: stale.map(({ id }) => ({ id, seen: "earlier" })) });
  await shopper.does("saveRecipe", {
    id: soup.id,
    base: soup.revision,
    at: now,
    text: soup.text.replace("Fry.", "Fry gently."),
  });
  await shopper.makes("addItem", { store, text: " " });
  await Promise.all([cook.engine.sync(), shopper.engine.sync()]);

  await larder.start();
  ann.state = "recorded";
  await cook.engine.sync();
  // This one has the new app already, and so asks for every row again.
  bo.state = "recorded";
  bo.phone.release += 1;
  await bo.open();

  const sent = requests.flatMap(({ body }) => body.changes.map((/** @type {any} */ it) => it.kind));
  const missing = Object.keys(reducers).filter((kind) => !sent.includes(kind));
  if (missing.length > 0) throw new Error(`story.js has no ${missing.join(", ")}`);
  Deno.writeTextFileSync(`${folder}/facts.json`, JSON.stringify(facts, null, 2) + "\n");
  Deno.writeTextFileSync(`${folder}/requests.jsonl`, lines(requests));
  Deno.writeTextFileSync(`${folder}/rows-before.jsonl`, lines(before));
  Deno.writeTextFileSync(`${folder}/rows-after.jsonl`, lines(await everyRow()));
}

const [name] = Deno.args;
const folder = `Tests/Fixtures/releases/${name}`;
try {
  if (!/^\w[\w.-]*$/.test(name ?? "")) throw new Error("Name the release, such as RELEASE=1.1.0.");
  // This fails if the set is there: one that was released never changes.
  Deno.mkdirSync(folder);
  await record(folder).catch((error) => {
    Deno.removeSync(folder, { recursive: true });
    throw error;
  });
} finally {
  await larder.remove();
}
