import { frontDialog } from "../../ui/dialog.js";
import { Preference } from "../../ui/preference.js";

const MOST_LINES = 20;

/** By line, the oldest first, and then by field.
 * @type {Preference<Record<string, Record<string, string>>>} */
const drafts = new Preference("editDrafts", {});

/** Keeps what is typed in a line's sheet until that is closed, and puts back what a reload cut
 * short. Fields that were left alone are not kept, so that they show others' edits.
 * @param {string} line Whose sheet has just been opened. */
export function keepDraft(line) {
  const sheet = frontDialog();
  if (!sheet) return;
  const typed = { ...drafts.value[line] };
  const fields = /** @type {NodeListOf<HTMLInputElement>} */ (sheet.querySelectorAll("[name]"));
  for (const field of fields) {
    field.addEventListener("input", () => {
      typed[field.name] = field.value;
      store(line, typed);
    });
    if (!(field.name in typed)) continue;
    field.value = typed[field.name];
    // So that the sheet knows that it has something to lose.
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }
  sheet.addEventListener("close", () => {
    // The rest belongs to the line's other sheet.
    for (const { name } of fields) delete typed[name];
    store(line, typed);
  });
}

/** @param {string} line @param {Record<string, string>} typed */
function store(line, typed) {
  const kept = Object.entries(drafts.value).filter(([id]) => id !== line);
  if (Object.keys(typed).length > 0) kept.push([line, { ...typed }]);
  drafts.value = Object.fromEntries(kept.slice(-MOST_LINES));
}
