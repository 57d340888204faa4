// Where the phone is stays on the phone, unless the user says that a store is there.

import { h } from "../../ui/dom.js";
import { openSheet, showSheet } from "../../ui/sheet.js";
import { showToast } from "../../ui/toast.js";
import { words } from "../../words.js";
import { openStores } from "./changes.js";
import { formatDistance, nearestOf } from "./distance.js";

/** @import { Session } from "../../session.js" */
/** @import { Store } from "../../sync/protocol.js" */

const text = words.nearest;
const AT_STORE_METRES = 200;
const NEARBY_METRES = 5000;
/** A phone that gives only an approximate location is further out than this. */
const ROUGHEST_METRES = 1000;
const PATIENCE = 15_000;

/** @param {Session} session @param {Store} current @param {(id: string) => void} choose */
export async function chooseNearest(session, current, choose) {
  const here = await locate();
  if (!here) return;
  const nearest = nearestOf(openStores(session.view.rows), here);
  if (!nearest) return offerToPlace(session, current, here);
  const { store: { id, name }, metres } = nearest;
  const found = metres < AT_STORE_METRES ? text.at(name) : text.away(name, formatDistance(metres));
  if (metres < NEARBY_METRES) {
    choose(id);
    return showToast(found);
  }
  openSheet({
    title: text.noneNearbyTitle,
    content: [h("p", {}, found), h("p", { class: "hint" }, text.howToPlace)],
    confirm: { label: text.showAnyway, look: "filled" },
    onConfirm: () => Promise.resolve(void choose(id)),
  });
}

/** @param {Session} session @param {Store} store */
export async function placeHere(session, store) {
  const here = await locate();
  const error = here && await place(session, store, here);
  if (error) showToast(error);
}

/** @param {Session} session @param {Store} store */
export const forgetLocation = (session, store) =>
  session.submitWithUndo(locating(store, null), text.forgotten(store.name), locating(store));

/** @param {Session} session @param {Store} store @param {GeolocationCoordinates} here */
function offerToPlace(session, store, here) {
  openSheet({
    title: text.nonePlacedTitle,
    content: [h("p", {}, text.offer(store.name)), h("p", { class: "hint" }, text.privacy)],
    confirm: { label: text.place, look: "filled" },
    onConfirm: () => place(session, store, here),
  });
}

/** Resolves with what went wrong, if anything.
 * @param {Session} session @param {Store} store @param {GeolocationCoordinates} here */
async function place(session, store, here) {
  if (here.accuracy > ROUGHEST_METRES) return text.tooRough;
  // To about ten metres, which is enough to tell stores apart.
  const [latitude, longitude] = [here.latitude, here.longitude].map((d) => Number(d.toFixed(4)));
  if (!await session.submit([locating(store, { latitude, longitude })])) return words.notSaved;
  session.offerUndo(text.placed(store.name), locating(store));
}

/** @param {Store} store */
const locating = (store, location = store.location ?? null) => /** @type {const} */ ({
  kind: "locateStore",
  args: { id: store.id, location },
});

/** Asks the browser once. Resolves with nothing if that fails, and the user has been told why.
 * @returns {Promise<GeolocationCoordinates | undefined>} */
function locate() {
  return new Promise((resolve) => {
    /** @param {string} reason */
    const fail = (reason) => {
      showSheet({ title: text.failedTitle, content: h("p", {}, reason) });
      resolve(undefined);
    };
    if (!isSecureContext) return fail(text.plainHttp);
    if (!navigator.geolocation) return fail(text.unavailable);
    showToast(text.finding, undefined, "quiet");
    navigator.geolocation.getCurrentPosition(
      ({ coords }) => resolve(coords),
      ({ code, PERMISSION_DENIED, TIMEOUT }) =>
        fail(
          { [PERMISSION_DENIED]: text.refused, [TIMEOUT]: text.timedOut }[code] ?? text.unavailable,
        ),
      { enableHighAccuracy: true, timeout: PATIENCE },
    );
  });
}
