import { create } from "../../ui/dom.js";
import { barcodes as text } from "../../words/barcodes.js";
import { readFrame } from "./reader.js";
import { Sightings } from "./sightings.js";

/** @typedef {{kind: "starting"} | {kind: "live", stream: MediaStream, isStruggling: boolean}
 *   | {kind: "stopped", why: string} | {kind: "absent", why: string}} CameraState */

const BETWEEN_FRAMES = 200;
/** Without a new code, it gives advice and then rests, to spare the battery and the data plan. */
const STRUGGLING = 8000;
const IDLE = 60_000;
const WANTED = { video: { facingMode: "environment", width: { ideal: 1280 } }, audio: false };

/** The live picture, and the search for codes in it. */
export class Camera {
  video = create("video", { playsinline: true, "aria-hidden": "true" });
  /** @type {CameraState} */
  state = { kind: "starting" };
  #sightings = new Sightings();
  #onCodes;
  #onChange;
  #isWanted;

  /** @param {(codes: string[]) => Promise<void>} onCodes No frame is read until it resolves.
   * @param {() => void} onChange @param {() => boolean} isWanted Whether to look just now. */
  constructor(onCodes, onChange, isWanted) {
    this.#onCodes = onCodes;
    this.#onChange = onChange;
    this.#isWanted = isWanted;
    this.video.muted = true;
  }

  async start() {
    if (!navigator.mediaDevices?.getUserMedia) {
      return this.#become({
        kind: "absent",
        why: isSecureContext ? text.camera.none : text.camera.http,
      });
    }
    const attempt = this.#become({ kind: "starting" });
    try {
      const stream = await navigator.mediaDevices.getUserMedia(WANTED);
      if (this.state !== attempt) return release(stream);
      this.video.srcObject = stream;
      this.#become({ kind: "live", stream, isStruggling: false });
      this.video.play().catch(() => {});
      this.#watch(stream);
    } catch (error) {
      if (this.state === attempt) this.#become(failure(error));
    }
  }

  /** @param {string} why */
  stop(why = text.camera.paused) {
    if (this.state.kind === "live" || this.state.kind === "starting") {
      this.#become({ kind: "stopped", why });
    }
  }

  /** Lets go of the camera while the page is hidden, and takes it again afterwards. */
  followVisibility() {
    if (document.hidden) this.stop(text.camera.hidden);
    else if (this.state.kind === "stopped" && this.state.why === text.camera.hidden) this.start();
  }

  /** @param {MediaStream} stream */
  async #watch(stream) {
    const isCurrent = () => this.state.kind === "live" && this.state.stream === stream;
    let lastNews = Date.now();
    this.#sightings.resume();
    while (isCurrent()) {
      if (!stream.active) return this.stop();
      if (!this.#isWanted()) {
        lastNews = Date.now();
        this.#sightings.resume();
      } else if (this.video.readyState >= this.video.HAVE_CURRENT_DATA) {
        const sighting = await readFrame(this.video);
        // A sheet that opened meanwhile may be about this very code.
        if (!isCurrent() || !this.#isWanted()) continue;
        if ("error" in sighting) return this.stop(sighting.error);
        const fresh = this.#sightings.fresh(sighting.codes, Date.now());
        if (fresh.length > 0) await this.#onCodes(fresh);
        if (sighting.codes.length > 0) this.#advise(false);
        else if (Date.now() - lastNews > STRUGGLING) this.#advise(true);
        if (fresh.length > 0) lastNews = Date.now();
      }
      if (Date.now() - lastNews > IDLE) return this.stop();
      await new Promise((resolve) => setTimeout(resolve, BETWEEN_FRAMES));
    }
  }

  /** @param {boolean} isStruggling */
  #advise(isStruggling) {
    if (this.state.kind !== "live" || this.state.isStruggling === isStruggling) return;
    this.state = { ...this.state, isStruggling };
    this.#onChange();
  }

  /** @param {CameraState} state */
  #become(state) {
    if (this.state.kind === "live") release(this.state.stream);
    this.state = state;
    this.#onChange();
    return state;
  }
}

/** @param {MediaStream} stream */
function release(stream) {
  for (const track of stream.getTracks()) track.stop();
}

/** @param {unknown} error @returns {CameraState} */
function failure(error) {
  const name = error instanceof DOMException ? error.name : "";
  if (name === "NotFoundError") return { kind: "absent", why: text.camera.none };
  const isRefused = name === "NotAllowedError" || name === "SecurityError";
  return { kind: "stopped", why: isRefused ? text.camera.refused : text.camera.busy };
}
