// Moving through a screen by kind of thing: aisles, unticked items, a recipe's steps.

import { words } from "../words.js";
import { announce } from "./announce.js";
import { focusOn } from "./focus.js";
import { openMenu } from "./menu.js";
import { bringIntoView } from "./motion.js";

/** @import { MenuItem } from "./menu.js" */
/** @import { Shortcut } from "./shortcuts.js" */

/**
 * @typedef {object} JumpKind
 * @property {string} label In the singular: "Aisle".
 * @property {string} key The letter that goes to the next one, and with Shift to the previous.
 * @property {() => {label: string, element: Element}[]} targets In the order of the page.
 */

const text = words.jump;

/** Where the last jump ended. The next goes on from there while the focus is on no row.
 * @type {Element | undefined} */
let landed;

/** A menu with the next of each kind, and then every target of the first kind by name.
 * @param {Event | Element} anchor @param {JumpKind[]} kinds */
export function openJumpTo(anchor, kinds) {
  const present = kinds.filter((kind) => kind.targets().length > 0);
  if (present.length === 0) return announce(text.nowhere);
  /** @type {MenuItem[]} */
  const steps = present.map((kind) => (
    { kind: "action", icon: "down", label: text.next(kind.label), run: () => step(kind, 1) }
  ));
  /** @type {MenuItem[]} */
  const places = kinds[0].targets().map(({ label, element }) => (
    { kind: "action", icon: "jump", label, run: () => land(element) }
  ));
  openMenu(anchor, text.title, [steps, places]);
}

/** For `useShortcuts`. @param {JumpKind[]} kinds @returns {Shortcut[]} */
export const jumpShortcuts = (kinds) =>
  kinds.flatMap((kind) => [
    { key: kind.key, label: text.next(kind.label), run: () => step(kind, 1) },
    { key: kind.key.toUpperCase(), label: text.previous(kind.label), run: () => step(kind, -1) },
  ]);

/** To the nearest target in that direction, going round at the end.
 * @param {JumpKind} kind @param {1 | -1} direction */
function step(kind, direction) {
  const elements = kind.targets().map(({ element }) => element);
  if (direction < 0) elements.reverse();
  const from = document.activeElement?.closest("main *") ?? landed;
  const side = direction > 0 ? Node.DOCUMENT_POSITION_FOLLOWING : Node.DOCUMENT_POSITION_PRECEDING;
  /** @param {Element} element */
  const isBeyond = (element) =>
    from?.isConnected && !element.contains(from) && from.compareDocumentPosition(element) & side;
  const next = elements.find(isBeyond) ?? elements[0];
  if (next) land(next);
  else announce(text.nowhere);
}

/** @param {Element} element */
function land(element) {
  focusOn(element);
  landed = element;
  bringIntoView(element, "start");
}
