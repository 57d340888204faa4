// Gives the engine a browser's storage, network and clock, and tells it when to sync.

import { pageRelease } from "../install/release.js";
import { isShown, whenShown } from "../install/shown.js";
import { Database } from "./database.js";
import { Engine } from "./engine.js";
import { syncOverHttp } from "./http.js";
import { MemoryStorage } from "./memory.js";
import { Pokes } from "./pokes.js";
import { ownZone } from "./zone.js";

/** @import { Clock } from "./schedule.js" */
/** @import { Row } from "./protocol.js" */
/** @import { Reducer } from "./replica.js" */

/** Shows the server's rows, but takes no change, because a reload would lose it. */
class ReadOnlyStorage extends MemoryStorage {
  /** @override */
  enqueue() {
    return Promise.reject(new Error("IndexedDB is unavailable"));
  }
}

/** @type {Clock} */
const clock = {
  now: Date.now,
  after(milliseconds, run) {
    const timer = setTimeout(run, milliseconds);
    return () => clearTimeout(timer);
  },
};

/** Resolves, without waiting for the network, when the engine holds what the device has stored.
 * @param {Record<string, Reducer>} reducers @param {(row: Row) => boolean} isSpent */
export async function startEngine(reducers, isSpent) {
  const database = await Database.open().catch(() => undefined);
  /** @type {Engine} */
  const engine = new Engine({
    storage: database ?? new ReadOnlyStorage(),
    transport: (request, signal) => syncOverHttp({ ...request, ...zoneOffer(engine) }, signal),
    clock,
    random: () => crypto.getRandomValues(new Uint32Array(1))[0] / 2 ** 32,
    reducers,
    release: pageRelease(),
  });
  await engine.load();
  // Both only make room or keep it, so the app carries on without them.
  whenShown().then(() => engine.prune(isSpent)).catch(console.warn);
  navigator.storage?.persist?.().catch(console.warn);
  shareWithTabs(engine);
  keepInSync(engine);
  return { engine, canStore: database !== undefined };
}

/** A household without a time zone takes that of the first browser to offer one.
 * @param {Engine} engine */
const zoneOffer = ({ view }) =>
  isShown() && !view.rows.get("preference", "timeZone") ? { timeZone: ownZone() } : {};

/** @param {Engine} engine */
function shareWithTabs(engine) {
  if (typeof BroadcastChannel === "undefined") return;
  const channel = new BroadcastChannel("larder");
  channel.onmessage = () => engine.load();
  engine.listen((event) => event.kind === "stored" && channel.postMessage(null));
}

/** @param {Engine} engine */
function keepInSync(engine) {
  const pokes = new Pokes(() => engine.nudge());
  // Browsers allow six connections to a host across all tabs, so hidden tabs give theirs up.
  // While syncs fail, their back-off is the only thing that tries the network.
  const holdStream = () => pokes.hold(!document.hidden && engine.view.connection.kind === "online");
  const wake = () => {
    holdStream();
    if (!document.hidden) engine.nudge();
  };
  engine.listen((event) => event.kind === "updated" && holdStream());
  document.addEventListener("visibilitychange", wake);
  for (const type of ["focus", "online", "offline"]) addEventListener(type, wake);
  engine.sync();
}
