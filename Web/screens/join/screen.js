import { limits } from "../../sync/protocol.js";
import { button, linkButton } from "../../ui/button.js";
import { h, render } from "../../ui/dom.js";
import { emptyState } from "../../ui/empty.js";
import { fieldError, nameError, readForm, textField } from "../../ui/field.js";
import { words } from "../../words.js";
import { explain, isRefusal, isSignedOut, server } from "../household/server.js";
import { mergeWarning } from "./merge.js";

/** @import { Child } from "../../ui/dom.js" */

/** @typedef {{kind: "asking", error?: string} | {kind: "sending"}
 *   | {kind: "spent", error: string}} State */
/** @typedef {{kind: "stranger"} | {kind: "maybeMember", name?: string}} Visitor */

const text = words.join;

const isForDevice = () => new URLSearchParams(location.search).has("device");

/** Resolves once the invite in the address has been accepted.
 * @param {HTMLElement} root @returns {Promise<void>} */
export async function showJoin(root) {
  document.title = text.title;
  // The button waits for this, so that nobody merges a household unwarned.
  render(root, joinPage(undefined));
  const visitor = await identify();
  return new Promise((joined) => {
    /** @param {State} state */
    function show(state) {
      const form = joinForm(state, visitor, async (name) => {
        if (state.kind === "sending") return;
        show({ kind: "sending" });
        const next = await join(name);
        if (next.kind === "joined") joined();
        else show(next);
      });
      render(root, joinPage(form));
    }
    show({ kind: "asking" });
    // Opening another invite in this tab changes only the fragment.
    addEventListener("hashchange", () => location.pathname === "/join" && show({ kind: "asking" }));
  });
}

/** @returns {Promise<Visitor>} */
async function identify() {
  const outcome = await server.household();
  if (isSignedOut(outcome)) return { kind: "stranger" };
  const members = outcome.kind === "done" ? outcome.body.members : [];
  return { kind: "maybeMember", name: members.find(({ you }) => you)?.name };
}

/** @param {string} name @returns {Promise<State | {kind: "joined"}>} */
async function join(name) {
  const error = !isForDevice() && nameError(name, limits.nameCharacters);
  if (error) return { kind: "asking", error };
  const outcome = await server.join(location.hash.slice(1), name || undefined);
  if (outcome.kind === "done") return { kind: "joined" };
  const kind = isRefusal(outcome, "invite_invalid") ? "spent" : "asking";
  return { kind, error: explain(outcome) };
}

/** @param {Child} form */
function joinPage(form) {
  const intro = isForDevice() ? text.deviceIntro : text.intro;
  return h(
    "main",
    { key: "join", class: "page" },
    emptyState({ icon: "jar", title: text.title, text: intro, heading: "h1" }),
    form,
  );
}

/** @param {State} state @param {Visitor} visitor @param {(name: string) => void} onSubmit */
function joinForm(state, visitor, onSubmit) {
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    onSubmit(readForm(/** @type {HTMLFormElement} */ (event.target))("name"));
  };
  const value = visitor.kind === "maybeMember" ? visitor.name : undefined;
  return h(
    "form",
    { onsubmit },
    visitor.kind === "maybeMember" && mergeWarning(visitor.name),
    !isForDevice() &&
      textField(text.name, { name: "name", value, autocomplete: "given-name", autofocus: true }),
    state.kind !== "sending" && fieldError(state.error),
    button({ label: text.submit, look: "filled" }, {
      type: "submit",
      "aria-disabled": String(state.kind === "sending"),
    }),
    (state.kind === "spent" || visitor.kind === "maybeMember") &&
      linkButton({ label: value ? text.stay : text.openList, look: "plain" }, { href: "/" }),
  );
}
