/** @typedef {"plainHttp" | "homeScreen" | "unsupported" | "denied"} Obstacle */

/**
 * @typedef {object} Browser
 * @property {boolean} isSecureContext
 * @property {{maxTouchPoints: number, standalone?: boolean, serviceWorker?: unknown}} navigator
 * @property {unknown} [PushManager]
 * @property {{permission: NotificationPermission}} [Notification]
 */

/** What keeps this browser from being notified, if anything. It is the one to deal with first.
 * @param {Browser} browser @returns {Obstacle | undefined} */
export function obstacleIn({ isSecureContext, navigator, PushManager, Notification }) {
  if (!isSecureContext) return "plainHttp";
  if (navigator.serviceWorker && PushManager && Notification) {
    return Notification.permission === "denied" ? "denied" : undefined;
  }
  // Only Safari has `standalone`, and a Mac has no touch screen.
  const isTabOnIos = navigator.standalone === false && navigator.maxTouchPoints > 0;
  return isTabOnIos ? "homeScreen" : "unsupported";
}
