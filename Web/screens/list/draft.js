import { frontDialog } from "../../ui/dialog.js";
import { Preference } from "../../ui/preference.js";

/** @type {Preference<{line?: string, typed?: Record<string, string>}>} */
const stored = new Preference("editDraft", {});

/** Keeps what is typed in a line's sheet until that is closed, and puts back what a reload cut
 * short. Fields that were left alone are not kept, so that they show others' edits.
 * @param {string} line Whose sheet has just been opened. */
export function keepDraft(line) {
  const sheet = frontDialog();
  if (!sheet) return;
  const typed = { ...stored.value.line === line && stored.value.typed };
  for (
    const field of /** @type {NodeListOf<HTMLInputElement>} */ (sheet.querySelectorAll("[name]"))
  ) {
    field.addEventListener("input", () => {
      typed[field.name] = field.value;
      stored.value = { line, typed: { ...typed } };
    });
    if (!(field.name in typed)) continue;
    field.value = typed[field.name];
    // So that the sheet knows that it has something to lose.
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }
  sheet.addEventListener("close", () => {
    if (stored.value.line === line) stored.value = {};
  });
}
