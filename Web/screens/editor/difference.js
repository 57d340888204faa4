// Which lines two texts share. It is for showing only: the server does the merging.

/** @typedef {{side: "both" | "first" | "second", line: string}} Compared */
/** @typedef {Compared | {side: "folded", count: number}} Shown */

/** Beyond this much work, all between the shared start and the shared end counts as different. */
const MOST_CELLS = 4_000_000;
/** The shared lines that stay on show on either side of a difference. */
const CONTEXT = 2;

/** @param {string} text */
const filledLines = (text) => text.split(/[\r\n]+/).map((line) => line.trim()).filter(Boolean);

/** @param {Compared["side"]} side @param {string[]} lines @returns {Compared[]} */
const marked = (side, lines) => lines.map((line) => ({ side, line }));

/** How many items two lists share at their start, and how many others at their end.
 * @param {ArrayLike<string>} a @param {ArrayLike<string>} b */
export function sharedEnds(a, b) {
  const most = Math.min(a.length, b.length);
  let [head, tail] = [0, 0];
  while (head < most && a[head] === b[head]) head++;
  while (head + tail < most && a[a.length - 1 - tail] === b[b.length - 1 - tail]) tail++;
  return { head, tail };
}

/** The lines of both texts in order, without regard to blank lines and line ends.
 * @param {string} first @param {string} second @returns {Compared[]} */
export function compareLines(first, second) {
  const [a, b] = [filledLines(first), filledLines(second)];
  const { head, tail } = sharedEnds(a, b);
  return [
    ...marked("both", a.slice(0, head)),
    ...align(a.slice(head, a.length - tail), b.slice(head, b.length - tail)),
    ...marked("both", a.slice(a.length - tail)),
  ];
}

/** By their longest common subsequence.
 * @param {string[]} a @param {string[]} b @returns {Compared[]} */
function align(a, b) {
  if (a.length * b.length > MOST_CELLS) return [...marked("first", a), ...marked("second", b)];
  const width = b.length + 1;
  const shared = new Uint16Array((a.length + 1) * width);
  /** How many lines are shared from these two on. @param {number} i @param {number} j */
  const from = (i, j) => shared[i * width + j];
  for (let i = a.length - 1; i >= 0; i--) {
    for (let j = b.length - 1; j >= 0; j--) {
      shared[i * width + j] = a[i] === b[j]
        ? from(i + 1, j + 1) + 1
        : Math.max(from(i + 1, j), from(i, j + 1));
    }
  }
  /** @type {Compared[]} */
  const lines = [];
  let [i, j] = [0, 0];
  while (i < a.length && j < b.length) {
    if (a[i] === b[j]) {
      lines.push({ side: "both", line: a[i++] });
      j++;
    } else if (from(i + 1, j) >= from(i, j + 1)) lines.push({ side: "first", line: a[i++] });
    else lines.push({ side: "second", line: b[j++] });
  }
  return [...lines, ...marked("first", a.slice(i)), ...marked("second", b.slice(j))];
}

/** Counts the runs of shared lines that are far from any difference, in place of listing them.
 * @param {Compared[]} lines @returns {Shown[]} */
export function folded(lines) {
  /** @param {number} index */
  const isFar = (index) =>
    index in lines &&
    lines.slice(Math.max(0, index - CONTEXT), index + CONTEXT + 1)
      .every(({ side }) => side === "both");
  /** @type {Shown[]} */
  const shown = [];
  lines.forEach((line, index) => {
    const last = shown.at(-1);
    if (!isFar(index)) shown.push(line);
    else if (last?.side === "folded") last.count++;
    else shown.push(isFar(index + 1) ? { side: "folded", count: 1 } : line);
  });
  return shown;
}
