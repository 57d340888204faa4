import { words } from "../../words.js";

/** @typedef {{kind: "none"} | {kind: "category", category: string | null}} Heading */

/** @param {Heading} heading */
export function headingText(heading) {
  if (heading.kind === "none") return undefined;
  return heading.category === null ? words.list.unsorted : words.category(heading.category);
}

/** Cuts the walking order into runs of one category, without moving a line. Where most runs would
 * be a single item the headings are only noise, and all lines form one section.
 * @template {{item: string, category: string | null}} Line
 * @param {Line[]} lines @returns {{key: string, heading: Heading, lines: Line[]}[]} */
export function sectionsOf(lines) {
  /** @type {Line[][]} */
  const runs = [];
  for (const line of lines) {
    const run = runs.at(-1);
    if (run?.[0].category === line.category) run.push(line);
    else runs.push([line]);
  }
  // Items are counted, not lines, because a tick can merge two lines of one item.
  const sizes = runs.filter((run) => run[0].category !== null)
    .map((run) => new Set(run.map((line) => line.item)).size);
  const singles = sizes.filter((size) => size === 1).length;
  if (sizes.length === 0 || singles > sizes.length / 2) {
    return [{ key: "all", heading: { kind: "none" }, lines }];
  }
  /** @type {Map<string | null, number>} */
  const visits = new Map();
  return runs.map((run) => {
    const { category } = run[0];
    const visit = (visits.get(category) ?? 0) + 1;
    visits.set(category, visit);
    return { key: `${category}/${visit}`, heading: { kind: "category", category }, lines: run };
  });
}
