// This device's notifications: what it has chosen, and the browser's parts that serve that.

import { Preference } from "../../ui/preference.js";
import { HOUR } from "../../words/grammar.js";
import { call } from "../household/server.js";
import { forgetBadge, linesToGet, showBadge } from "../sharing/badge.js";
import { obstacleIn } from "./obstacle.js";
import { Presence } from "./presence.js";
import { KINDS, Subscription } from "./subscription.js";

/** @import { Session } from "../../session.js" */
/** @import { Kind, Service } from "./subscription.js" */

/** A browser that cannot reach its push service may never answer. */
const PATIENCE = 20_000;

/** @returns {Preference<Kind[] | null>} */
const read = () => new Preference("notifications", /** @type {Kind[] | null} */ (null));
let stored = read();
const chosen = {
  get value() {
    return stored.value;
  },
  set value(kinds) {
    stored.value = kinds;
  },
};

/** @template T @param {Promise<T>} promise @returns {Promise<T>} */
const inTime = (promise) =>
  new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error("The browser did not answer")), PATIENCE);
    promise.then(resolve, reject).finally(() => clearTimeout(timer));
  });

/** @returns {Promise<Service | undefined>} */
async function service() {
  const manager = (await inTime(navigator.serviceWorker.ready).catch(() => undefined))?.pushManager;
  return manager && {
    getSubscription: () => inTime(manager.getSubscription()),
    subscribe: (options) => inTime(manager.subscribe(options)),
  };
}

const subscription = new Subscription({
  chosen,
  service,
  ask: (method, body) =>
    call(method, "/api/v1/push", {
      body: body && { ...body, origin: location.origin },
      field: method === "DELETE" ? undefined : "key",
    }),
});

const presence = new Presence(
  (front) => {
    const headers = { "Content-Type": "application/json" };
    const body = JSON.stringify({ front });
    // With `keepalive` it outlives the page. If it is lost, the server's memory of the last lapses.
    fetch("/api/v1/presence", { method: "POST", headers, body, keepalive: true }).catch(() => {});
  },
  (milliseconds, run) => {
    const timer = setTimeout(run, milliseconds);
    return () => clearTimeout(timer);
  },
);

export const obstacle = () => obstacleIn(globalThis);

const isAllowed = () => !obstacle() && Notification.permission === "granted";

/** None while the browser withholds its permission. */
export const kindsOn = () => isAllowed() ? chosen.value ?? [] : [];

export const standing = () => subscription.standing;

const followPresence = () => presence.follow(!document.hidden && kindsOn().length > 0);

/** Sends what was chosen, and redraws with how that went. @param {Session} session */
export async function settle(session) {
  if (!isAllowed()) return;
  await subscription.settle();
  followPresence();
  session.draw();
}

/** Call it straight from a tap, or Safari will not ask for permission. Resolves, with whether that
 * was given, once the server has been tried.
 * @param {Session} session @param {Kind} kind @param {boolean} on */
export async function choose(session, kind, on) {
  if (on && !isAllowed()) {
    await Notification.requestPermission();
    // iOS takes a badge only now.
    forgetBadge();
  }
  if (isAllowed()) {
    chosen.value = KINDS.filter((each) => each === kind ? on : kindsOn().includes(each));
  }
  session.draw();
  await settle(session);
  return isAllowed();
}

/** Whatever they said, the open app says better. */
async function clearShown() {
  const registration = await navigator.serviceWorker?.getRegistration();
  for (const shown of await registration?.getNotifications?.() ?? []) shown.close();
}

/** For signing out, which has already made the server forget the device. Never rejects. */
export async function forgetNotifications() {
  chosen.value = null;
  const unsubscribe = async () => {
    const registration = await navigator.serviceWorker?.getRegistration();
    await (await registration?.pushManager?.getSubscription())?.unsubscribe();
  };
  await inTime(Promise.all([unsubscribe(), clearShown()])).catch(console.warn);
}

/** Keeps the subscription and the server's idea of where the app is up to date, from launch on.
 * @param {Session} session */
export function keepNotified(session) {
  /** As whom it was last sent. Joining, leaving or signing in again may have cost the server's copy. */
  let member = session.view.member;
  let sentAt = 0;
  const send = () => {
    sentAt = Date.now();
    if (chosen.value) settle(session);
  };
  const wake = () => {
    followPresence();
    if (!document.hidden) clearShown().catch(console.warn);
  };
  document.addEventListener("visibilitychange", () => {
    wake();
    if (document.hidden) return;
    // A phone resumes the app far more often than it launches it.
    if (standing().kind !== "settled" || Date.now() - sentAt > HOUR) send();
    forgetBadge();
    showBadge(linesToGet(session.view.rows));
  });
  addEventListener("pagehide", () => presence.follow(false));
  addEventListener("pageshow", followPresence);
  addEventListener("storage", () => {
    stored = read();
    followPresence();
  });
  // Syncing may not have noticed a short gap in the signal.
  addEventListener("online", () => standing().kind !== "settled" && send());
  let wasOnline = session.view.connection.kind === "online";
  session.onView((view) => {
    const isOnline = view.connection.kind === "online";
    const isBack = isOnline && !wasOnline && standing().kind !== "settled";
    if (isBack || view.member !== member) send();
    [member, wasOnline] = [view.member, isOnline];
  });
  wake();
  send();
}
