/** A line of a pasted list that has a bullet or an empty box, and nothing after it. */
const ONLY_MARKS = /^(?:[\s\-*+•◦▪‣·–—☐☑☒✓✔]|\[[ xX]?\])*$/u;

/** The items in typed or pasted text, one for each line. The server strips their bullets.
 * @param {string} text */
export function itemsIn(text) {
  return text.split(/[\r\n\u2028\u2029]/).map((line) => line.trim())
    .filter((line) => !ONLY_MARKS.test(line));
}
