/** Keeps the screen on, where the browser can, until `signal` aborts.
 * @param {AbortSignal} signal */
export function keepAwake(signal) {
  if (!("wakeLock" in navigator)) return;
  const request = async () => {
    if (document.hidden) return;
    // A phone that is saving power refuses, and then dims as usual.
    const lock = await navigator.wakeLock.request("screen").catch(() => undefined);
    if (signal.aborted) lock?.release();
    else signal.addEventListener("abort", () => lock?.release());
  };
  // The browser takes the lock away whenever the page is hidden.
  document.addEventListener("visibilitychange", request, { signal });
  request();
}
