// Keeps one release of the app, whole, and the photos last shown, and serves them without asking the
// network. It also shows what the server pushes. It is one classic script because not every
// browser runs a module as a service worker.

/// <reference lib="webworker" />

/** @import { ToPage, ToWorker } from "./install/messages.js" */
/** @typedef {{release: string, files: string[]}} Listing */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (globalThis));

const RELEASE = "{{release}}";
const CACHE_PREFIX = "larder-release-";
const CACHE = CACHE_PREFIX + RELEASE;
const LISTING = "/release.json";
const PAGES = "{{pages}}".split(" ");
/** A stalled download would hold up every later look for a release. */
const DOWNLOAD_TIMEOUT = 120_000;

const PHOTOS = "/api/v1/photos/";
/** It outlives releases. Signing out deletes it by this name. */
const PHOTO_CACHE = "larder-photos";
/** How many of each size are kept, the best stand-in for another size first. */
const MOST_PHOTOS = { medium: 300, large: 30, small: 2000 };
/** Photos come in bursts, and counting them is slow. */
const TRIM_DELAY = 1000;
/** @type {Promise<void> | undefined} */
let trimming;

const PUSH = "/api/v1/push";
/** For a push that cannot be read. One that shows nothing costs the permission. */
const UNREAD = { title: "Larder", body: "Open Larder to see what is new." };

/** The windows that were open when this release took over from another. @type {Set<string>} */
let earlierWindows = new Set();

worker.addEventListener("install", (event) => event.waitUntil(keepWhole()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));

worker.addEventListener("message", (event) => {
  /** @type {ToWorker} */
  const { kind } = event.data;
  if (kind === "repair") event.waitUntil(keepWhole().catch(console.warn));
  if (kind === "switch") event.waitUntil(switchOver(/** @type {Client} */ (event.source)));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== "GET" || origin !== location.origin) return;
  if (pathname.startsWith(PHOTOS)) return event.respondWith(servePhoto(event, pathname));
  if (pathname.startsWith("/api/") || pathname === LISTING) return;
  if (request.mode !== "navigate") event.respondWith(serveFile(event, pathname));
  else if (isPage(pathname)) event.respondWith(servePage(request));
});

worker.addEventListener("push", (event) => event.waitUntil(showPushed(event.data)));
worker.addEventListener("pushsubscriptionchange", (event) => {
  /** @type {ExtendableEvent} */ (event).waitUntil(subscribeAgain().catch(console.warn));
});

worker.addEventListener("notificationclick", (event) => {
  const { title, data } = event.notification;
  event.notification.close();
  event.waitUntil(showApp(title, data?.path));
});

/** @param {string} pathname */
const isPage = (pathname) => PAGES.includes(pathname.replace(/(.)\/$/, "$1"));

/** Storage that fails counts as empty, so that the app still loads from the network.
 * @param {string} path */
const cached = (path) =>
  caches.match(path, { cacheName: CACHE, ignoreVary: true }).catch(() => undefined);

/** @param {Request} request */
async function servePage(request) {
  if (await isWhole()) return await cached("/") ?? fetch(request);
  // The server may have another release by now, which what is left of this one must not join.
  await caches.delete(CACHE).catch(console.warn);
  return fetch(request);
}

/** @param {FetchEvent} event @param {string} path */
async function serveFile({ request, clientId }, path) {
  if (earlierWindows.has(clientId) && ["script", "style"].includes(request.destination)) {
    // A page fetches all its code at launch, so this one was caught loading and has nothing to lose.
    const page = /** @type {WindowClient | undefined} */ (await worker.clients.get(clientId));
    page?.navigate(page.url).catch(console.warn);
    return Response.error();
  }
  return await cached(path) ?? fetch(request);
}

async function isWhole() {
  try {
    /** @type {Listing | undefined} */
    const listing = await (await cached(LISTING))?.json();
    if (!listing) return false;
    const requests = await (await caches.open(CACHE)).keys();
    const kept = new Set(requests.map(({ url }) => new URL(url).pathname));
    return listing.files.every((path) => kept.has(path));
  } catch {
    return false;
  }
}

/** Downloads the release unless it is all here. Stores nothing until every file has arrived. */
async function keepWhole() {
  if (await isWhole()) return;
  const signal = AbortSignal.timeout(DOWNLOAD_TIMEOUT);
  const answer = await fetch(LISTING, { redirect: "error", signal });
  /** @type {Listing} */
  const listing = await answer.clone().json();
  if (listing.release !== RELEASE) throw new Error(`The server no longer has release ${RELEASE}`);
  const files = await Promise.all(listing.files.map((path) => download(path, signal)));
  const cache = await caches.open(CACHE);
  await Promise.all(listing.files.map((path, index) => cache.put(path, files[index])));
  await cache.put(LISTING, answer);
}

/** Rejects what a captive portal, a proxy or another release sends in the file's place.
 * @param {string} path @param {AbortSignal} signal */
async function download(path, signal) {
  const response = await fetch(path, { cache: "no-cache", redirect: "error", signal });
  if (response.status !== 200 || response.headers.get("Larder-Release") !== RELEASE) {
    throw new Error(`${path} is not from release ${RELEASE}`);
  }
  // It must arrive whole. But only the response itself, not a copy of its bytes, is stored compiled.
  await response.clone().arrayBuffer();
  return response;
}

const windows = () => worker.clients.matchAll({ type: "window", includeUncontrolled: true });

/** Stops waiting, unless someone is looking at another window of the running release.
 * @param {Client} asker */
async function switchOver(asker) {
  const others = (await windows()).filter(({ id }) => id !== asker.id);
  if (others.some((other) => other.visibilityState === "visible")) return;
  await keepWhole();
  await worker.skipWaiting();
}

async function takeOver() {
  const open = await windows();
  const names = await caches.keys();
  const others = names.filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  if (others.length > 0) earlierWindows = new Set(open.map(({ id }) => id));
  await worker.clients.claim();
  /** @type {ToPage} */
  const message = { kind: "tookOver", release: RELEASE };
  for (const page of open) page.postMessage(message);
  // One of the others may be a still newer release, which tidies up in its turn.
  if (worker.registration.installing || worker.registration.waiting) return;
  await Promise.all(others.map((name) => caches.delete(name)));
}

/** @param {string} url */
const sizeOf = (url) => new URL(url).searchParams.get("size") ?? "large";

/** A photo never changes, so a kept one is served without asking.
 * @param {FetchEvent} event @param {string} path */
async function servePhoto(event, path) {
  const { url } = event.request;
  // Opened before the download, so that one that ends after a sign-out is kept nowhere.
  const cache = await caches.open(PHOTO_CACHE).catch(() => undefined);
  /** @param {string} address */
  const kept = (address) => cache?.match(address, { ignoreVary: true }).catch(() => undefined);
  /** @param {Response} photo */
  function keep(photo) {
    if (cache) event.waitUntil(keepPhoto(cache, url, photo.clone()).catch(console.warn));
    return photo;
  }

  const photo = await kept(url);
  // Storing it again makes it the newest. Thumbnails are too many for that.
  if (photo) return sizeOf(url) === "small" ? photo : keep(photo);
  // Not through the browser's own cache, which signing out cannot empty.
  const fresh = await fetch(url, { cache: "no-store", redirect: "error" }).catch(() => undefined);
  if (fresh?.status === 200 && fresh.headers.get("Content-Type") === "image/jpeg") {
    return keep(fresh);
  }
  if (fresh && fresh.status >= 400 && fresh.status < 500) return fresh;
  for (const size of Object.keys(MOST_PHOTOS)) {
    const standIn = await kept(`${path}?size=${size}`);
    // The browser must not remember it as the size that was asked for.
    const headers = { "Content-Type": "image/jpeg", "Cache-Control": "no-store" };
    if (standIn) return new Response(standIn.body, { headers });
  }
  return fresh ?? Response.error();
}

/** @param {Cache} cache @param {string} url @param {Response} photo */
async function keepPhoto(cache, url, photo) {
  await cache.put(url, photo);
  await (trimming ??= dropOldestPhotos(cache));
}

/** @param {Cache} cache */
async function dropOldestPhotos(cache) {
  await new Promise((resolve) => setTimeout(resolve, TRIM_DELAY));
  trimming = undefined;
  const oldestFirst = await cache.keys();
  for (const [size, most] of Object.entries(MOST_PHOTOS)) {
    const surplus = oldestFirst.filter(({ url }) => sizeOf(url) === size).slice(0, -most);
    await Promise.all(surplus.map((request) => cache.delete(request, { ignoreVary: true })));
  }
}

/** @param {unknown} value */
const textOf = (value) => typeof value === "string" && value !== "" ? value : undefined;

/** Only ever that of a screen of this app. @param {unknown} address */
function pathOf(address) {
  try {
    const { origin, pathname, search } = new URL(textOf(address) ?? "");
    return origin === location.origin && isPage(pathname) ? pathname + search : undefined;
  } catch {
    return undefined;
  }
}

/** Reads Declarative Web Push, which Safari shows by itself from iOS 18.4.
 * @param {PushMessageData | null} data */
async function showPushed(data) {
  const message = await Promise.resolve().then(() => data?.json()).catch(() => undefined);
  const { title, body, navigate, app_badge } = message?.notification ?? {};
  const said = textOf(title) ? { title, body: textOf(body) } : UNREAD;
  const options = {
    body: said.body,
    icon: "/icons/192.png",
    data: { path: pathOf(navigate) },
    // It takes the place of one that says the same, such as an open page's own for a timer.
    tag: `${said.title}/${said.body}`,
    renotify: true,
  };
  await worker.registration.showNotification(said.title, options);
  const count = Number(message?.app_badge ?? app_badge);
  if (Number.isSafeInteger(count) && count >= 0) {
    await navigator.setAppBadge?.(count).catch(() => {});
  }
}

/** If this fails, the app makes up for it when it is next opened. */
async function subscribeAgain() {
  const { key, subscribed, kinds } = await (await fetch(PUSH)).json();
  if (!subscribed) return;
  const options = { userVisibleOnly: true, applicationServerKey: key };
  const { endpoint, keys } = (await worker.registration.pushManager.subscribe(options)).toJSON();
  await fetch(PUSH, {
    method: "PUT",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ endpoint, keys, kinds, origin: location.origin }),
  });
}

/** An open app is not loaded anew, but told where to go. The one last in front comes first.
 * @param {string} title @param {string | undefined} path */
async function showApp(title, path) {
  const page = (await windows()).find(({ url }) => isPage(new URL(url).pathname));
  if (!page) return void await worker.clients.openWindow(path ?? "/");
  /** @type {ToPage | undefined} */
  const message = path ? { kind: "tapped", path, title } : undefined;
  if (message) page.postMessage(message);
  await page.focus();
}
