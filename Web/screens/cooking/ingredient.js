import { row } from "../../ui/row.js";
import { withGlyphs } from "./glyphs.js";
import { plainText } from "./prose.js";

/** More characters than this are a remark, for which the end of a row is too narrow. */
const LONGEST_DETAIL = 28;

/** Without `onToggle` it is only to be read.
 * @param {{key: string, name: string, amount: string, note?: string, checked?: boolean,
 *   onToggle?: () => void}} options */
export function ingredientRow({ key, name, amount, note, checked = false, onToggle }) {
  const isLong = amount.length > LONGEST_DETAIL;
  return row({
    key,
    title: plainText(name),
    note: withGlyphs([isLong && amount, note].filter(Boolean).join(" · ")),
    detail: isLong ? undefined : withGlyphs(amount),
    action: onToggle ? { kind: "check", checked, onToggle } : { kind: "none", icon: "ring" },
  });
}
