/** @import { Line } from "../list/lines.js" */

/** The lines as text that people can read, and that adds the same items when it is pasted back. So
 * it has no title or headings, and amounts that cannot be summed get a line each.
 * @param {Pick<Line, "name" | "amount" | "note">[]} lines */
export const asText = (lines) =>
  lines.flatMap(({ name, amount, note }) =>
    amount.split(" + ").map((part, index) =>
      ["-", part, name, index === 0 && note && `(${note})`].filter(Boolean).join(" ")
    )
  ).join("\n");
