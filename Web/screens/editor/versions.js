import { button } from "../../ui/button.js";
import { emptyState } from "../../ui/empty.js";
import { openPanel } from "../../ui/panel.js";
import { row } from "../../ui/row.js";
import { section } from "../../ui/section.js";
import { words } from "../../words.js";
import { editorWords } from "../../words/editor.js";
import { authorOf, comparison } from "./comparison.js";
import { saving } from "./saving.js";

/** @import { Session } from "../../session.js" */
/** @import { Recipe, RecipeVersion } from "../recipes/rows.js" */

const text = editorWords.versions;

/** Lists the texts that a recipe once had, the newest first.
 * @param {Session} session @param {Recipe} recipe */
export function openVersions(session, recipe) {
  const present = () => session.view.rows.get("recipe", recipe.id) ?? recipe;

  /** @param {RecipeVersion} version */
  const versionRow = (version) =>
    row({
      key: version.id,
      title: text.when(version.at),
      note: text.by(authorOf(session, version)),
      action: { kind: "action", icon: "clock", run: () => openVersion(version) },
    });

  function body() {
    const versions = earlierVersions(session, present());
    if (versions.length > 0) return section({ key: "versions", rows: versions.map(versionRow) });
    return emptyState({ icon: "clock", title: text.noneTitle, text: text.none });
  }

  /** @param {RecipeVersion} version */
  function openVersion(version) {
    const onclick = () => {
      panel.close();
      list.close();
      bringBack(session, present(), version);
    };
    const panel = openPanel({
      title: text.one,
      closeLabel: words.cancel,
      height: "full",
      head: () => button({ label: text.bringBack, look: "filled", icon: "undo" }, { onclick }),
      body: () =>
        comparison(session, {
          first: { label: text.present, version: present() },
          second: { label: text.one, version },
        }),
    });
  }

  const list = openPanel({ title: text.title, body });
}

/** @param {Session} session @param {Recipe} recipe */
function earlierVersions({ view: { rows, member } }, { id, revision, reading, readText }) {
  const versions = rows.all("recipeVersion")
    .filter((version) => version.recipe === id && version.id !== revision)
    .sort((a, b) => b.at - a.at);
  // Those since the last text that the server read are in the outbox, and have no author yet.
  const unsent = reading ? versions.findIndex(({ text }) => text === readText) : versions.length;
  return versions.map((version, index) =>
    index < unsent ? { ...version, author: member } : version
  );
}

/** @param {Session} session @param {Recipe} recipe @param {RecipeVersion} version */
async function bringBack(session, recipe, version) {
  const changes = await session.submit([saving(recipe.id, version.text, recipe.revision)]);
  if (changes) session.offerUndo(text.broughtBack, saving(recipe.id, recipe.text, changes[0].id));
}
