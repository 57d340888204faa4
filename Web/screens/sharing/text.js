/** @import { Line } from "../list/lines.js" */

/** The lines as text that people can read, and that adds the same items when it is pasted back. So
 * it has no title or headings, and amounts that cannot be summed get a line each. Amounts keep
 * their decimal point, which is read the same from every phone.
 * @param {Pick<Line, "name" | "amount" | "note">[]} lines */
export const asText = (lines) =>
  lines.flatMap(({ name, amount, note }) =>
    amount.split(" + ").map((part, index) =>
      `- ${withAmount(name, part)}${index === 0 ? bracketed(note) : ""}`
    )
  ).join("\n");

/** An amount goes last, since one that comes first makes the parser cut up the name as a recipe's.
 * But it reads "a few" only at the start.
 * @param {string} name @param {string} amount */
function withAmount(name, amount) {
  if (amount === "") return name;
  return /^\p{N}/u.test(amount) ? `${name}, ${amount}` : `${amount} ${name}`;
}

/** A semicolon would make the whole line a name. @param {string} note */
const bracketed = (note) => note && ` (${note.replaceAll(";", ",").replace(/\s+/g, " ")})`;
