import { Draft } from "../../Web/screens/editor/draft.js";
import { saveDraft } from "../../Web/screens/editor/saving.js";
import { editNewRecipe, startingDraft } from "../../Web/screens/editor/start.js";
import { Rows } from "../../Web/sync/replica.js";
import { same } from "./support.js";

const tea = { type: "recipe", id: "tea", text: "# Tea\n", revision: "r1", state: "kept" };

/** A page with nothing stored, and a session that notes what is submitted. */
function device(recipes = []) {
  const localStorage = Object.create({
    getItem: (key) => localStorage[key] ?? null,
    setItem: (key, value) => localStorage[key] = value,
    removeItem: (key) => delete localStorage[key],
  });
  const visited = [];
  const page = {
    localStorage,
    location: new URL("http://larder.test/recipes"),
    history: { pushState: (_state, _title, address) => visited.push(address) },
    PopStateEvent: Event,
  };
  for (const [name, value] of Object.entries(page)) {
    Object.defineProperty(globalThis, name, { value, configurable: true });
  }
  const sent = [];
  let ids = 0;
  const session = {
    canStore: true,
    view: { rows: new Rows().with(recipes) },
    newId: () => `id${ids++}`,
    submit: (intents) => Promise.resolve([{ id: `c${sent.push(intents[0].args)}` }]),
  };
  return { session, localStorage, visited, sent };
}

Deno.test("a given text opens as rows, and the draft before it comes back afterwards", async () => {
  const { session, visited } = device();
  startingDraft(session, null).setMarkdown("# Mine");
  editNewRecipe(session, "# Imported\n\n2 eggs\n");
  const given = startingDraft(session, null);
  same([visited, given.outline.rows[0].fields.text], [["/edit-recipe"], "2 eggs"]);
  same(given.restoredFrom, undefined);
  await saveDraft(session, given);
  same(startingDraft(session, null).text, "# Mine");
});

Deno.test("a restored draft is saved against the revision that it began from", async () => {
  const { session, sent } = device([tea]);
  startingDraft(session, "tea").setMarkdown("# Chai\n");
  session.view.rows = new Rows().with([{ ...tea, text: "# Tea\n\nSteep.\n", revision: "r2" }]);
  await saveDraft(session, startingDraft(session, "tea"));
  same(sent.map(({ text, base }) => [text, base]), [["# Chai\n", "r1"]]);
});

Deno.test("what is typed during a save stays a draft, which continues that save", async () => {
  const { session } = device([tea]);
  const draft = startingDraft(session, "tea");
  draft.setMarkdown("# Chai");
  const saved = saveDraft(session, draft);
  draft.setMarkdown("# Chai latte");
  await saved;
  const { text, base } = Draft.restored(session, "tea");
  same([text, base], ["# Chai latte", "c1"]);
});

Deno.test("a draft that is already saved, or cannot be read, is not restored", () => {
  const { session, localStorage } = device([tea]);
  startingDraft(session, "tea").setMarkdown("# Chai");
  session.view.rows = new Rows().with([{ ...tea, text: "# Chai", revision: "r2" }]);
  Object.assign(localStorage, { "larder.recipeDraft.a": "{", "larder.recipeDraft.b": "null" });
  same([Draft.restored(session, "tea"), Draft.restored(session, null)], [undefined, undefined]);
});
