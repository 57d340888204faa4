import { post } from "../../sync/http.js";
import { isProblem, limits } from "../../sync/protocol.js";
import { button } from "../../ui/button.js";
import { h, render } from "../../ui/dom.js";
import { emptyState } from "../../ui/empty.js";
import { fieldError, nameError, readForm, textField } from "../../ui/field.js";
import { words } from "../../words.js";

/** @typedef {{kind: "asking", error?: string} | {kind: "sending"}
 *   | {kind: "spent", error: string}} State */

/** Asks for a name, and resolves once the invite in the address has been accepted.
 * @param {HTMLElement} root @returns {Promise<void>} */
export function showJoin(root) {
  return new Promise((joined) => {
    /** @param {State} state */
    const show = (state) =>
      render(
        root,
        joinPage(state, async (name) => {
          if (state.kind === "sending") return;
          show({ kind: "sending" });
          const next = await join(name);
          if (next.kind === "joined") joined();
          else show(next);
        }),
      );
    show({ kind: "asking" });
    // Opening another invite in this tab changes only the fragment.
    addEventListener("hashchange", () => location.pathname === "/join" && show({ kind: "asking" }));
  });
}

/** @param {string} name @returns {Promise<State | {kind: "joined"}>} */
async function join(name) {
  const error = nameError(name, limits.nameCharacters);
  if (error) return { kind: "asking", error };
  const invite = location.hash.slice(1);
  const reply = await post("/api/join", { invite, name }).catch(() => undefined);
  if (reply && isProblem(reply.body)) {
    const kind = reply.body.code === "invite_invalid" ? "spent" : "asking";
    return { kind, error: words.problem(reply.body) };
  }
  const accepted = reply !== undefined && reply.status < 300 && "member" in Object(reply.body);
  return accepted ? { kind: "joined" } : { kind: "asking", error: words.join.unreachable };
}

/** @param {State} state @param {(name: string) => void} onSubmit */
function joinPage(state, onSubmit) {
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    onSubmit(readForm(/** @type {HTMLFormElement} */ (event.target))("name"));
  };
  return h(
    "main",
    { key: "join", class: "page" },
    emptyState({ icon: "jar", title: words.join.title, text: words.join.intro, heading: "h1" }),
    h(
      "form",
      { onsubmit },
      textField(words.join.name, { name: "name", autocomplete: "given-name", autofocus: true }),
      state.kind !== "sending" && fieldError(state.error),
      button({ label: words.join.submit, look: "filled" }, {
        type: "submit",
        "aria-disabled": String(state.kind === "sending"),
      }),
      state.kind === "spent" && h("a", { class: "button plain", href: "/" }, words.join.openList),
    ),
  );
}
