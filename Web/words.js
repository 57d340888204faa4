// The catalogue of every word of the interface. The server words its own problems.

import { common } from "./words/common.js";
import { entry } from "./words/entry.js";
import { glance } from "./words/glance.js";
import { household } from "./words/household.js";
import { list } from "./words/list.js";
import { prices } from "./words/prices.js";
import { sharing } from "./words/sharing.js";
import { shell } from "./words/shell.js";
import { status } from "./words/status.js";
import { stores } from "./words/stores.js";

export const words = {
  ...common,
  ...entry,
  ...glance,
  ...household,
  ...list,
  ...prices,
  ...sharing,
  ...shell,
  ...status,
  ...stores,
};
