// Has a script tag of its own, so that a release whose app fails to start can still be replaced.

import { pageRelease } from "./release.js";
import { Updates } from "./updates.js";

// Browsers offer service workers only over HTTPS and on localhost.
if (navigator.serviceWorker) new Updates(pageRelease()).start();
