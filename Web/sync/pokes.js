// The server pings every 20 seconds, so this much silence is a connection that died unannounced.
const SILENCE = 50_000;
const REOPEN_DELAY = 2000;

/** The server's event stream, which says when to sync. */
export class Pokes {
  #onPoke;
  /** @type {{kind: "off"} | {kind: "waiting"} | {kind: "listening", source: EventSource}} */
  #state = { kind: "off" };
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /** @param {() => void} onPoke Also called when the stream breaks, as the server may be gone. */
  constructor(onPoke) {
    this.#onPoke = onPoke;
  }

  /** @param {boolean} wanted */
  hold(wanted) {
    if (!wanted) this.#close();
    else if (this.#state.kind === "off") this.#open();
  }

  #open() {
    const source = new EventSource("/api/events");
    this.#state = { kind: "listening", source };
    const heard = () => {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.#reopen(), SILENCE);
    };
    heard();
    source.addEventListener("ping", heard);
    source.addEventListener("poke", () => {
      heard();
      this.#onPoke();
    });
    source.onerror = () => this.#reopen();
    source.onopen = () =>
      source.onerror = () => {
        this.#reopen();
        this.#onPoke();
      };
  }

  // EventSource reconnects by itself after a dropped connection, but not after a proxy's 502.
  #reopen() {
    this.#close();
    this.#state = { kind: "waiting" };
    this.#timer = setTimeout(() => this.#open(), REOPEN_DELAY);
  }

  #close() {
    clearTimeout(this.#timer);
    if (this.#state.kind === "listening") this.#state.source.close();
    this.#state = { kind: "off" };
  }
}
