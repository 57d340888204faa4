import { openStores } from "../../Web/screens/stores/changes.js";
import { settled } from "../Web/support.js";
import { Dice } from "./dice.js";
import { countEdits } from "./kitchen.js";
import { Larder } from "./larder.js";
import { Network } from "./network.js";
import { Phone } from "./phone.js";
import { anyTap, typedText } from "./taps.js";
import { verify } from "./verify.js";

/** @import { Engine } from "../../Web/sync/engine.js" */
/** @import { Change } from "../../Web/sync/protocol.js" */
/** @import { foundHousehold } from "./larder.js" */

/** @typedef {Awaited<ReturnType<typeof foundHousehold>>} Household */

const STEPS = 160;
const DRAINING_STEPS = 2000;
const DAY = 24 * 60 * 60 * 1000;

/** Throws, naming the seed, if anything was lost or doubled. Gives the counts of what happened.
 * @param {number} seed @param {Household} household
 * @param {(phone: Phone) => void} [plant] Breaks each phone. */
export async function simulate(seed, household, plant) {
  const world = new World(seed, household);
  try {
    if (plant) world.phones.forEach(plant);
    await world.run();
    await verify(world);
    return { ...world.dice.counts, ...countEdits(world.larder) };
  } catch (cause) {
    throw new Error(`seed ${seed}: ${Object(cause).message}`, { cause });
  } finally {
    await world.larder.remove();
  }
}

/** A server, some phones and a program, and a record of what their users did. */
export class World {
  larder = new Larder();
  /** @type {Change[]} */
  submitted = [];
  /** Ids of the changes that a phone has shown as parked. @type {Set<string>} */
  parked = new Set();
  /** Ids of the changes that a user chose not to resend. @type {Set<string>} */
  left = new Set();
  /** The notes of the program's writes, but for those that a restore undid. @type {string[]} */
  written = [];
  /** @type {{file: string, written: string[]}[]} */
  #backups = [];
  #serial = 0;
  #household;
  #network;
  #isCrowded;

  /** @param {number} seed @param {Household} household */
  constructor(seed, household) {
    this.dice = new Dice(seed);
    this.#household = household;
    this.#network = new Network(this.larder, this.dice);
    this.#isCrowded = seed % 100 === 0;
    this.phones = household.phones.slice(0, 3 + this.dice.below(2))
      .map((cookie) => new Phone(cookie, this.#network.transport(cookie), this.dice));
  }

  async run() {
    Deno.mkdirSync(this.larder.data);
    Deno.writeFileSync(`${this.larder.data}/larder.sqlite`, this.#household.database);
    await this.larder.start();
    if (this.#isCrowded) await this.#fillMoreThanAPage();
    for (const [index, phone] of this.phones.entries()) {
      phone.now += (this.dice.below(800) - 400) * DAY;
      await phone.open(0);
      if (index === 0 || this.dice.random() < 0.3) await phone.open(1);
    }
    for (let step = 0; step < STEPS; step++) {
      await this.#act();
      await this.#settle();
    }
    await this.#drain();
  }

  async #act() {
    const { dice } = this;
    const phone = dice.pick(this.phones);
    const slot = dice.below(phone.tabs.length);
    const { engine, timers } = phone.tabs[slot];
    phone.now += dice.below(60_000);
    if (dice.happens("clock jumps", 0.02)) phone.now += (dice.below(200) - 100) * DAY;
    if (dice.random() < 0.62) return this.#network.step();
    if (dice.happens("reloads", 0.05)) {
      if (dice.happens("upgrades", 0.3)) phone.release++;
      return phone.open(slot);
    }
    if (dice.happens("backups", 0.025)) return this.#backUp();
    if (this.#backups.length > 0 && dice.happens("restores", 0.04)) return this.#restore();
    if (dice.happens("restarts by SIGTERM", 0.006)) return this.#restart("SIGTERM");
    if (dice.happens("restarts by SIGKILL", 0.01)) return this.#restart("SIGKILL");
    if (dice.happens("API writes", 0.08)) return this.#writeAsProgram(engine);
    if (dice.happens("pokes", 0.1)) return void engine.nudge();
    if (dice.random() < 0.15) return [...timers].forEach((run) => timers.delete(run) && run());
    if (engine.view.question && dice.random() < 0.5) return this.#answer(engine);
    const [refusal] = engine.view.parked;
    if (refusal && dice.happens("retries", 0.3)) {
      return this.submitted.push(...await engine.retry(refusal.change));
    }
    const tap = anyTap(engine, phone.now, dice);
    if (!tap) return;
    dice.count("changes");
    this.submitted.push(...await engine.submit([tap]));
  }

  async #settle() {
    await settled();
    for (const { storage } of this.phones) {
      for (const { change } of storage.parked) this.parked.add(change.id);
    }
  }

  /** With faults over, syncs every tab until a whole round finds nothing left to send. */
  async #drain() {
    this.#network.faultRate = 0;
    const engines = this.phones.flatMap(({ tabs }) => tabs.map(({ engine }) => engine));
    let steps = 0;
    for (let calm = 0; calm < 2;) {
      for (const engine of engines) {
        if (engine.view.question) await this.#answer(engine);
        engine.sync();
      }
      do {
        await this.#network.step();
        await this.#settle();
        if (++steps > DRAINING_STEPS) throw new Error("the outboxes do not drain");
      } while (!this.#network.isQuiet);
      calm = engines.some(({ view }) => view.waiting > 0) ? 0 : calm + 1;
    }
  }

  /** @param {Engine} engine */
  #answer(engine) {
    this.dice.count("questions");
    if (!this.dice.happens("questions answered with no", 0.2)) return engine.answer("send");
    for (const { id } of engine.view.question?.changes ?? []) this.left.add(id);
    return engine.answer("leave");
  }

  /** @param {"SIGTERM" | "SIGKILL"} signal */
  async #restart(signal) {
    await this.larder.stop(signal);
    await this.larder.start();
  }

  async #backUp() {
    const file = `${this.larder.folder}/backup-${this.#serial++}`;
    await this.larder.command("backup", file);
    this.#backups.push({ file, written: [...this.written] });
  }

  async #restore() {
    const index = this.dice.below(this.#backups.length);
    const { file, written } = this.#backups[index];
    this.#backups.length = index + 1;
    await this.larder.stop("SIGTERM");
    await this.larder.command("restore", file);
    await this.larder.start();
    this.written = [...written];
  }

  /** Adds an item twice under one key, to a store that this tab shows.
   * @param {Engine} engine */
  async #writeAsProgram(engine) {
    const path = `/api/v1/stores/${this.dice.pick(openStores(engine.view.rows))?.id}/list`;
    const body = { text: typedText(this.dice), note: `program ${this.#serial++}` };
    const headers = { ...this.#household.program, "Idempotency-Key": body.note };
    await this.larder.call("POST", path, headers, body);
    const { status } = await this.larder.call("POST", path, headers, body);
    if (status === 200) this.written.push(body.note);
  }

  async #fillMoreThanAPage() {
    const { program } = this.#household;
    const { body: { stores } } = await this.larder.call("GET", "/api/v1/stores", program);
    const text = Array.from({ length: 400 }, (_, index) => `thing x${index}x`).join("\n");
    await this.larder.call("POST", `/api/v1/stores/${stores[0].id}/list`, program, { text });
  }
}
