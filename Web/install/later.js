// The server joins all that only `import()` reaches into one script, and has each `import()` wait
// for `loadLater`.

import { pageRelease } from "./release.js";

/** @type {Promise<unknown> | undefined} */
let loading;
let failures = 0;

/** What an `import()` rejects with when the script cannot be had. */
export class CodeMissing extends Error {}

/** Resolves when the page has all its code, and all of its own release. */
export function loadLater() {
  // A browser remembers that an address failed, so each attempt has its own.
  const address = `/later.js?release=${pageRelease()}&attempt=${failures}`;
  return loading ??= import(address).catch((cause) => {
    loading = undefined;
    failures += 1;
    throw new CodeMissing(`${address} did not load`, { cause });
  });
}
