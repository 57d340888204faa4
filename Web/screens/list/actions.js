import { words } from "../../words.js";

/** @import { IconName } from "../../ui/icons.js" */

/** @typedef {keyof typeof words.lineActions} LineActionId */

/** What a line's menu can offer. Each device picks among them in Settings, and stores their ids.
 * @type {{id: LineActionId, icon: IconName, label: string}[]} */
export const lineActions = /** @type {const} */ ([
  ["edit", "pencil"],
  ["price", "tag"],
  ["keepAsTyped", "undo"],
  ["reorder", "sort"],
  ["moveToStore", "store"],
  ["recipe", "book"],
  ["merge", "merge"],
  ["remove", "bin"],
]).map(([id, icon]) => ({ id, icon, label: words.lineActions[id] }));
