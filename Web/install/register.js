const SCRIPT = "/service-worker.js";

/** @typedef {{createScriptURL: (url: string) => string}} Policy */

/** The page's CSP takes a script's address only from a policy. This one gives no other address.
 * @type {Policy} */
const rules = { createScriptURL: () => SCRIPT };
/** @type {Policy} */
const policy = Reflect.get(globalThis, "trustedTypes")?.createPolicy("service-worker", rules) ??
  rules;

/** Needs no network once the worker is installed, and installs it again if the browser dropped it. */
export async function register() {
  // Registering would queue behind a look for a new release, which a stalled network holds up.
  const known = await navigator.serviceWorker.getRegistration();
  return known?.active ? known : navigator.serviceWorker.register(policy.createScriptURL(SCRIPT));
}
