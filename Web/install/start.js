// Has a script tag of its own, so that a release whose app fails to start can still be replaced.

import { Updates } from "./updates.js";

const release = /** @type {HTMLMetaElement} */ (document.querySelector("meta[name=release]"));

// Browsers offer service workers only over HTTPS and on localhost.
if (navigator.serviceWorker) new Updates(release.content).start();
