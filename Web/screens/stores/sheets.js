import { limits } from "../../sync/protocol.js";
import { h } from "../../ui/dom.js";
import { choiceField, nameError, textField } from "../../ui/field.js";
import { openSheet } from "../../ui/sheet.js";
import { words } from "../../words.js";
import { asSeen, linesOf } from "../list/lines.js";
import { openStores, sharersOf } from "./changes.js";

/** @import { Session } from "../../session.js" */
/** @import { Store } from "../../sync/protocol.js" */

const text = words.stores;

/** @param {Session} session @param {(id: string) => void} onAdded */
export function openNewStore(session, onAdded) {
  const [id, ownList] = [session.newId(), session.newId()];
  openSheet({
    title: text.addTitle,
    content: [
      textField(text.name, { name: "name" }),
      listField(openStores(session.view.rows), ownList, ownList),
    ],
    confirm: { label: text.create, look: "filled" },
    async onConfirm(value) {
      const args = { id, name: value("name"), list: value("list") };
      const error = nameError(args.name, limits.nameCharacters);
      if (error) return error;
      if (!await session.submit([{ kind: "addStore", args }])) return words.notSaved;
      onAdded(id);
    },
  });
}

/** @param {Session} session @param {Store} store */
export function openEditStore(session, store) {
  const { rows } = session.view;
  const others = openStores(rows).filter(({ id }) => id !== store.id);
  const isShared = sharersOf(rows, store).length > 0;
  const following = isShared ? 0 : linesOf(rows, store).length;
  openSheet({
    title: text.editTitle,
    content: [
      textField(text.name, { name: "name", value: store.name }),
      others.length > 0 && [
        listField(others, isShared ? session.newId() : store.list, store.list),
        following > 0 && h("p", { class: "hint" }, text.itemsFollow(following)),
      ],
    ],
    confirm: { label: words.save, look: "filled" },
    async onConfirm(value) {
      const [name, list] = [value("name"), value("list") || store.list];
      const changed = {
        ...(name !== store.name && { name }),
        ...(list !== store.list && { list }),
      };
      const error = nameError(name, limits.nameCharacters);
      if (error || Object.keys(changed).length === 0) return error;
      const saved = await session.submit([{
        kind: "editStore",
        args: { id: store.id, ...changed },
      }]);
      return saved ? undefined : words.notSaved;
    },
  });
}

/** @param {Session} session @param {Store} store */
export function openDeleteStore(session, store) {
  const { rows } = session.view;
  const sharers = sharersOf(rows, store).map(({ name }) => name);
  const list = sharers.length > 0
    ? text.listStays(sharers)
    : text.listGoes(linesOf(rows, store).length);
  const args = { id: store.id };
  const needs = linesOf(rows, store).flatMap(asSeen);
  openSheet({
    title: text.removeTitle(store.name),
    content: h("p", {}, `${list} ${text.routeGoes(store.trips)}`),
    confirm: { label: text.confirmRemove, look: "danger" },
    async onConfirm() {
      if (!await session.submit([{ kind: "removeStore", args: { ...args, needs } }])) {
        return words.notSaved;
      }
      session.offerUndo(text.removed(store.name), { kind: "restoreStore", args });
    },
  });
}

/** @param {Store[]} others @param {string} ownList @param {string} value */
function listField(others, ownList, value) {
  const shared = [...new Set(others.map(({ list }) => list))].map((list) => ({
    value: list,
    label: text.sameList(others.filter((other) => other.list === list).map(({ name }) => name)),
  }));
  const options = [{ value: ownList, label: text.ownList }, ...shared];
  return [
    choiceField(text.list, { name: "list", value, options }),
    h("p", { class: "hint" }, text.listHint),
  ];
}
