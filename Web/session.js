import { loadLater } from "./install/later.js";
import { markShown, whenShown } from "./install/shown.js";
import { QuietLine } from "./screens/status/quiet-line.js";
import { LAZY_TYPES } from "./sync/lazy.js";
import { afterPaint } from "./ui/paint.js";
import { isTouching, onRelease } from "./ui/pointer.js";
import { showToast } from "./ui/toast.js";
import { words } from "./words.js";

/** @import { Intent } from "./features.js" */
/** @import { Engine, EngineEvent, View } from "./sync/engine.js" */
/** @import { Change, RowTypes } from "./sync/protocol.js" */

/** What screens draw from and act through. */
export class Session {
  #engine;
  /** Whether the screen waits for a tick to be painted before it follows the engine. */
  #isTickAhead = false;
  /** @type {((intent: Intent) => void)[]} */
  #watchers = [];
  /** @type {((view: View) => void)[]} */
  #followers = [];
  quietLine = new QuietLine();

  /** @param {Engine} engine @param {boolean} canStore @param {() => void} draw */
  constructor(engine, canStore, draw) {
    this.#engine = engine;
    this.canStore = canStore;
    this.draw = draw;
    /** The engine's view, held still while a finger is down. */
    this.view = engine.view;
    this.#followView();
    engine.listen((event) => this.#handle(event));
    onRelease(() => this.#catchUp());
    // The next tap or key must act on a screen that knows of the last.
    for (const type of ["pointerdown", "keydown"]) {
      addEventListener(type, () => this.#followTick(), true);
    }
  }

  newId() {
    return this.#engine.newId();
  }

  /** Resolves when `view.rows` has the rows of these types, which a launch leaves in storage.
   * Rejects if they cannot be read.
   * @param {...keyof RowTypes} types */
  async load(...types) {
    await this.#engine.include(types.filter((type) => LAZY_TYPES.includes(type)));
    this.#isTickAhead = false;
    this.#catchUp();
  }

  /** Resolves when the changes are safe in the outbox, or with null if they could not be stored,
   * which the user has then been told.
   * @param {Intent[]} intents */
  submit(intents) {
    for (const watcher of this.#watchers) intents.forEach(watcher);
    return reportingFailure(this.#engine.submit(intents));
  }

  /** @param {(intent: Intent) => void} watcher Hears of all that this tab submits, on any screen. */
  onSubmit(watcher) {
    this.#watchers.push(watcher);
  }

  /** @param {(view: View) => void} follower Hears of each new view, on any screen. */
  onView(follower) {
    this.#followers.push(follower);
  }

  /** Call it before submitting a change that its checkbox already shows. The change is stored at
   * once like any other, but the screen is drawn only after the tick has been painted. */
  paintTickFirst() {
    this.#isTickAhead = true;
    afterPaint().then(() => this.#followTick());
  }

  /** @param {Intent} intent @param {string} message @param {Intent} undo */
  async submitWithUndo(intent, message, undo) {
    if (await this.submit([intent])) this.offerUndo(message, undo);
  }

  /** @param {string} message @param {Intent} undo */
  offerUndo(message, undo) {
    showToast(message, { label: words.undo, run: () => this.submit([undo]) });
  }

  /** @param {Change} parked */
  retry(parked) {
    return reportingFailure(this.#engine.retry(parked));
  }

  /** @param {Change} parked */
  discard(parked) {
    return reportingFailure(this.#engine.discard(parked));
  }

  /** @param {"send" | "leave"} choice For the question in the view. */
  answer(choice) {
    return reportingFailure(this.#engine.answer(choice));
  }

  /** For when the device's sign-in or household has changed. Never rejects. */
  sync() {
    return this.#engine.sync();
  }

  /** Resolves with whether everything stored has gone. */
  wipe() {
    return this.#engine.wipe().then(() => true, () => false);
  }

  /** @param {EngineEvent} event */
  #handle(event) {
    if (event.kind === "changed" || (event.kind === "updated" && !isTouching())) this.#catchUp();
    if (event.kind === "yielded") showToast(event.refusal.problem?.cause ?? words.refused.yielded);
  }

  #followTick() {
    if (!this.#isTickAhead) return;
    this.#isTickAhead = false;
    this.#catchUp();
  }

  #catchUp() {
    if (this.#isTickAhead || this.view === this.#engine.view) return;
    this.view = this.#engine.view;
    this.#followView();
    this.draw();
  }

  #followView() {
    const { rows, connection } = this.view;
    this.quietLine.show(this.view);
    for (const follower of this.#followers) follower(this.view);
    if (rows.table("store").size > 0 || connection.kind !== "starting") markShown();
    // If there is no signal for it, the next view tries again.
    whenShown().then(loadLater).catch(() => {});
  }
}

/** @template T @param {Promise<T>} saving */
function reportingFailure(saving) {
  return saving.catch((error) => {
    console.warn(error);
    showToast(words.notSaved);
    return null;
  });
}
