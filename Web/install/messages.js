// What pages and service workers tell each other. The two may be of different releases, so a kind
// never changes its meaning.

/** `repair`: download your release again if any of it is gone. `switch`: stop waiting.
 * @typedef {{kind: "repair"} | {kind: "switch"}} ToWorker */

/** `tapped`: a notification with this title was tapped, and leads to this path.
 * @typedef {{kind: "tookOver", release: string} | {kind: "tapped", path: string, title: string}} ToPage */

/** @param {ServiceWorker | null | undefined} worker @param {ToWorker} message */
export function tell(worker, message) {
  worker?.postMessage(message);
}
