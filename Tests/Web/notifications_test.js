import { obstacleIn } from "../../Web/screens/notifications/obstacle.js";
import { Presence } from "../../Web/screens/notifications/presence.js";
import { Subscription } from "../../Web/screens/notifications/subscription.js";
import { linesToGet } from "../../Web/screens/sharing/badge.js";
import { Rows } from "../../Web/sync/replica.js";
import { same, shop } from "./support.js";

/** @import { Browser } from "../../Web/screens/notifications/obstacle.js" */
/** @import { BrowserSubscription, Kind, Parts } from "../../Web/screens/notifications/subscription.js" */
/** @import { Row } from "../../Web/sync/protocol.js" */

/** A browser's push service and a server, as far as a subscription sees them. */
class World {
  /** @type {Parts["chosen"]} */
  chosen = { value: null };
  key = "-_8";
  hasSignal = true;
  serviceRefuses = false;
  /** @type {BrowserSubscription | null} */
  held = null;
  /** @type {{endpoint: string, kinds: Kind[]} | null} */
  stored = null;
  #made = 0;

  subscription = new Subscription({
    chosen: this.chosen,
    service: () =>
      Promise.resolve({
        getSubscription: () => Promise.resolve(this.held),
        subscribe: (options) => this.#subscribe(options),
      }),
    ask: (method, body) => {
      if (!this.hasSignal) return Promise.resolve({ kind: "unreachable" });
      if (method !== "GET") this.stored = /** @type {World["stored"]} */ (body ?? null);
      const known = { key: this.key, subscribed: !!this.stored, kinds: this.stored?.kinds ?? [] };
      return Promise.resolve({ kind: "done", body: known });
    },
  });

  /** @param {PushSubscriptionOptionsInit} options */
  #subscribe({ applicationServerKey }) {
    if (this.serviceRefuses || this.held) return Promise.reject("refused");
    const endpoint = `endpoint ${++this.#made}`;
    const key = /** @type {Uint8Array<ArrayBuffer>} */ (applicationServerKey).buffer;
    return Promise.resolve(
      this.held = {
        options: { applicationServerKey: key },
        toJSON: () => ({ endpoint }),
        unsubscribe: () => Promise.resolve(this.held = null),
      },
    );
  }

  /** Resolves with how it stands, and what the server then holds. @param {Kind[]} [kinds] */
  async settle(kinds) {
    if (kinds) this.chosen.value = kinds;
    await this.subscription.settle();
    return [this.subscription.standing.kind, this.stored?.endpoint, this.stored?.kinds].join(" ");
  }
}

Deno.test("a subscription is made for the first kind, kept for the next, and ended with the last", async () => {
  const world = new World();
  same([await world.settle(), world.held], ["settled  ", null]);
  same(await world.settle(["timer"]), "settled endpoint 1 timer");
  same(await world.settle(["atShop", "timer"]), "settled endpoint 1 atShop,timer");
  same([await world.settle([]), world.held, world.chosen.value], ["settled  ", null, null]);
});

Deno.test("it is renewed when the server has another key, or either side has dropped it", async () => {
  const world = new World();
  await world.settle(["timer"]);
  world.key = "AAAA";
  same(await world.settle(), "settled endpoint 2 timer");
  world.stored = null;
  same(await world.settle(), "settled endpoint 3 timer");
  world.held = null;
  same(await world.settle(), "settled endpoint 4 timer");
});

Deno.test("choices outlast a lost signal, a refusal and erased storage", async () => {
  const world = new World();
  world.hasSignal = false;
  same(await world.settle(["expiring"]), "unreachable  ");
  [world.hasSignal, world.serviceRefuses] = [true, true];
  same(await world.settle(), "noService  ");
  world.serviceRefuses = false;
  same(await world.settle(), "settled endpoint 1 expiring");
  world.chosen.value = null;
  same([await world.settle(), world.chosen.value], ["settled endpoint 1 expiring", ["expiring"]]);
});

Deno.test("turning all off works at once without a signal, and reaches the server later", async () => {
  const world = new World();
  await world.settle(["timer"]);
  world.hasSignal = false;
  same([await world.settle([]), world.held], ["unreachable endpoint 1 timer", null]);
  world.hasSignal = true;
  same(await world.settle(), "settled  ");
});

Deno.test("the last choice wins, whenever it interrupts the one before", async () => {
  for (let steps = 0; steps < 20; steps++) {
    const world = new World();
    world.settle(["timer"]);
    for (let step = 0; step < steps; step++) await Promise.resolve();
    same([await world.settle([]), world.held], ["settled  ", null], `after ${steps} steps`);
  }
});

Deno.test("the obstacle named is the one to deal with first", () => {
  const navigator = { maxTouchPoints: 5, serviceWorker: {} };
  /** @type {Browser} */
  const bare = { isSecureContext: true, navigator };
  /** @type {Browser} */
  const able = { ...bare, PushManager: {}, Notification: { permission: "default" } };
  const tab = { ...bare, navigator: { ...navigator, standalone: false } };
  /** @type {[Browser, string | undefined][]} */
  const cases = [
    [able, undefined],
    [{ ...able, Notification: { permission: "denied" } }, "denied"],
    [tab, "homeScreen"],
    [{ ...tab, isSecureContext: false }, "plainHttp"],
    [{ ...bare, navigator: { ...navigator, standalone: true } }, "unsupported"],
    [{ ...bare, navigator: { maxTouchPoints: 0, standalone: false } }, "unsupported"],
  ];
  for (const [browser, obstacle] of cases) same(obstacleIn(browser), obstacle);
});

Deno.test("presence is repeated while in front, and taken back once", () => {
  /** @type {boolean[]} */
  const said = [];
  /** @type {(() => void) | undefined} */
  let due;
  const presence = new Presence((front) => said.push(front), (_, run) => {
    due = run;
    return () => due = undefined;
  });
  for (const isInFront of [false, true, true]) presence.follow(isInFront);
  due?.();
  for (const isInFront of [false, false]) presence.follow(isInFront);
  same([said, due], [[true, true, false], undefined]);
});

Deno.test("the badge counts the unticked lines of each open store's list once", () => {
  /** @param {string} list @param {string} item @param {string} state */
  const need = (list, item, state = "needed") => (
    { type: "need", id: crypto.randomUUID(), list, item, state }
  );
  const rows = [
    shop,
    { ...shop, id: "sharer" },
    { ...shop, id: "market", list: "l2" },
    { ...shop, id: "gone", list: "l3", state: "removed" },
    need("l1", "milk"),
    need("l1", "milk"),
    need("l1", "eggs", "checked"),
    need("l1", "tea", "removed"),
    need("l2", "milk"),
    need("l3", "soap"),
  ];
  same(linesToGet(new Rows().with(/** @type {Row[]} */ (rows))), 2);
});
