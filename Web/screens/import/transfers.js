import { announce } from "../../ui/announce.js";
import { goTo } from "../../ui/navigation.js";
import { showToast } from "../../ui/toast.js";
import { importing as text } from "../../words/import.js";
import { layout } from "./draft.js";
import { server } from "./server.js";
import { Transfer } from "./transfer.js";

/** @import { Session } from "../../session.js" */

/** @param {string} id */
export const reportAddress = (id) => `/import?${new URLSearchParams({ report: id })}`;

/** Each costs a request for its report, and the server keeps hundreds. */
const LATEST = 10;

const isOnShow = () => location.pathname === "/import";

/** The files being imported, one at a time. They carry on while other screens are on show. */
class Transfers {
  /** The latest choice of files first. @type {Transfer[]} */
  all = [];
  /** Of those that have not reached the server. @type {WeakMap<Transfer, File>} */
  #files = new WeakMap();
  /** @type {Promise<unknown>} */
  #turn = Promise.resolve();
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    addEventListener("beforeunload", (event) => {
      if (this.all.some(({ needsPage }) => needsPage)) event.preventDefault();
    });
  }

  /** @param {File[]} files */
  add(files) {
    const chosen = layout.value;
    this.all.unshift(...files.map((file) => {
      const transfer = new Transfer(file.name, this.#changed);
      this.#files.set(transfer, file);
      this.#turn = this.#turn.then(() => transfer.send(file, chosen))
        .then(() => this.#ended(transfer));
      return transfer;
    }));
    this.#changed();
  }

  /** @param {Transfer} transfer */
  retry(transfer) {
    const file = this.#files.get(transfer);
    this.all = this.all.filter((other) => other !== transfer);
    if (file) this.add([file]);
  }

  /** Takes up those that began before a reload, or on another device.
   * @param {string} [wanted] The id of one to take up however old it is. */
  async discover(wanted) {
    const outcome = await server.jobs();
    // One whose upload has just ended is listed before its id is known here.
    const sending = this.all.find(({ state }) => state.kind === "uploading");
    const jobs = (outcome.kind === "done" ? outcome.body.imports : [])
      .filter(({ id, state }, index) => index < LATEST || state === "running" || id === wanted);
    for (const { id, name, state } of jobs) {
      if (this.all.some((known) => known.id === id) || name === sending?.name) continue;
      const transfer = new Transfer(name, this.#changed);
      this.all.push(transfer);
      const following = transfer.follow(id, state !== "running");
      if (state !== "running") continue;
      this.#turn = Promise.all([this.#turn, following.then(() => this.#ended(transfer))]);
    }
    this.#changed();
  }

  #changed = () => {
    if (isOnShow()) this.#session.draw();
  };

  /** @param {Transfer} transfer */
  #ended({ id, name, status }) {
    const message = text.files.ended(name, status);
    if (isOnShow()) return announce(message);
    const run = () => goTo(id ? reportAddress(id) : "/import");
    showToast(message, { label: text.report.title, run }, "quiet");
  }
}

/** @type {Transfers | undefined} */
let transfers;

/** @param {Session} session */
export const transfersOf = (session) => transfers ??= new Transfers(session);
