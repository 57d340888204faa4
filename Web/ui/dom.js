// A small keyed renderer. Strings become text nodes, so nothing typed is ever parsed as HTML.

/**
 * `key` is unique within one root, and keeps the element even when it moves to another parent.
 * `onclick` and the like are listeners, `PROPERTIES` are set as such, `--name` is a CSS variable,
 * and the rest are attributes, left out when false or undefined.
 * @typedef {{key?: string} & Record<string, unknown>} Props
 */
/** @typedef {{tag: string, props: Props, children: Child[]}} View */
/** @typedef {{key: string, inputs: unknown[], build: () => View}} Memo */
/** An `Element` is put in place and otherwise left to its owner.
 * @typedef {View | Memo | Element | string | false | null | undefined | Children} Child */
/** An array of children, spelled out because JSDoc allows no direct recursion.
 * @typedef {{[index: number]: Child, length: number, flat: unknown}} Children */
/** What a child without a key was last drawn as. @typedef {Node | undefined | unknown[]} Slot */
/** @typedef {{before: Map<string, Element>, now: Map<string, Element>}} Keyed */

const SVG_TAGS = new Set(["svg", "g", "path", "circle", "line", "polyline", "rect", "text"]);
const PROPERTIES = new Set(["checked", "defaultChecked"]);

/** @type {WeakMap<Element, Map<string, Element>>} */
const keyedByRoot = new WeakMap();
/** @type {WeakMap<Element, Slot[]>} */
const slotsByParent = new WeakMap();
/** @type {WeakMap<Element, Props>} */
const propsByElement = new WeakMap();
/** @type {WeakMap<Element, unknown[]>} */
const inputsByElement = new WeakMap();

/** @param {string} tag @param {Props} props @param {...Child} children @returns {View} */
export const h = (tag, props = {}, ...children) => ({ tag, props, children });

/** A keyed view that is built and drawn only when one of `inputs` is no longer `===` what it was.
 * Its listeners outlive the draws that are skipped, so they must look up whatever is not an input.
 * Keys inside it are its own.
 * @param {string} key @param {unknown[]} inputs @param {() => View} build @returns {Memo} */
export const memo = (key, inputs, build) => ({ key, inputs, build });

/** Makes `root` hold `children`, keeping the nodes and the focus that it can.
 * @param {Element} root @param {...Child} children */
export function render(root, ...children) {
  const focused = document.activeElement;
  patchRoot(root, children);
  // Moving an element blurs it.
  if (focused instanceof HTMLElement && focused !== document.activeElement) {
    focused.focus({ preventScroll: true });
  }
}

/** An element that the caller holds on to.
 * @template {keyof HTMLElementTagNameMap} Tag @param {Tag} tag @param {Props} props */
export function create(tag, props = {}) {
  const element = document.createElement(tag);
  patchProps(element, props);
  return element;
}

/** The element last drawn in `root` under `key`.
 * @param {Element} root @param {string} key */
export const drawn = (root, key) => keyedByRoot.get(root)?.get(key);

/** @param {Element} root @param {Child[]} children */
function patchRoot(root, children) {
  const keyed = { before: keyedByRoot.get(root) ?? new Map(), now: new Map() };
  patchChildren(root, children, keyed);
  keyedByRoot.set(root, keyed.now);
}

/** @param {Element} parent @param {Child[]} children @param {Keyed} keyed */
function patchChildren(parent, children, keyed) {
  /** @type {Node[]} */
  const nodes = [];
  slotsByParent.set(parent, patchSlots(slotsByParent.get(parent), children, keyed, nodes));
  arrange(parent, nodes);
}

/** Matches children to nodes by index, nested as the children are, so that a child that comes or
 * goes leaves its siblings' nodes alone. Appends the nodes to `nodes`.
 * @param {Slot} before @param {Child[]} children @param {Keyed} keyed @param {Node[]} nodes
 * @returns {Slot[]} */
function patchSlots(before, children, keyed, nodes) {
  return children.map((child, index) => {
    const old = /** @type {Slot} */ (Array.isArray(before) ? before[index] : undefined);
    if (!child) return undefined;
    if (Array.isArray(child)) return patchSlots(old, child, keyed, nodes);
    if (child instanceof Element) return void nodes.push(child);
    if (typeof child === "string") {
      nodes.push(patchText(old, child));
      return nodes.at(-1);
    }
    const view = /** @type {View | Memo} */ (child);
    const { key } = "build" in view ? view : view.props;
    const known = key === undefined ? old : keyed.before.get(key);
    const element = "build" in view ? patchMemo(known, view) : patchElement(known, view, keyed);
    nodes.push(element);
    if (key === undefined) return element;
    keyed.now.set(key, element);
  });
}

/** @param {Element} parent @param {Node[]} nodes */
function arrange(parent, nodes) {
  let next = parent.firstChild;
  /** @type {Set<Node> | undefined} */
  let wanted;
  const dropNext = () => {
    const unwanted = next;
    next = next?.nextSibling ?? null;
    unwanted?.remove();
  };
  for (const node of nodes) {
    while (next && next !== node && !(wanted ??= new Set(nodes)).has(next)) dropNext();
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
  }
  while (next) dropNext();
}

/** @param {Slot} old @param {string} text */
function patchText(old, text) {
  if (!(old instanceof Text)) return new Text(text);
  if (old.data !== text) old.data = text;
  return old;
}

/** @param {Slot} old @param {View} view @param {Keyed} keyed */
function patchElement(old, { tag, props, children }, keyed) {
  const element = reuse(old, tag);
  patchProps(element, props);
  patchChildren(element, children, keyed);
  return element;
}

/** @param {Slot} old @param {Memo} memo */
function patchMemo(old, { inputs, build }) {
  if (old instanceof Element && areSame(inputsByElement.get(old), inputs)) return old;
  const { tag, props, children } = build();
  const element = reuse(old, tag);
  patchProps(element, props);
  patchRoot(element, children);
  inputsByElement.set(element, inputs);
  element.addEventListener("input", forgetInputs);
  return element;
}

/** @param {unknown[] | undefined} before @param {unknown[]} now */
const areSame = (before, now) =>
  before?.length === now.length && now.every((input, index) => input === before[index]);

/** A box that the user ticks must be drawn again, even if the tick comes to nothing.
 * @this {Element} */
function forgetInputs() {
  inputsByElement.delete(this);
}

/** @param {Slot} old @param {string} tag @returns {Element} */
function reuse(old, tag) {
  if (old instanceof Element && old.localName === tag) return old;
  return SVG_TAGS.has(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
}

/** @param {Element} element @param {Props} props */
function patchProps(element, props) {
  const before = propsByElement.get(element) ?? {};
  propsByElement.set(element, props);
  for (const name in before) if (!(name in props)) setProp(element, name, undefined);
  for (const name in props) {
    // The user changes `checked`, and `dispatch` finds the newest listener by itself.
    const same = name.startsWith("on") ? name in before : props[name] === before[name];
    if (!same || name === "checked") setProp(element, name, props[name]);
  }
}

/** @param {Element} element @param {string} name @param {unknown} value */
function setProp(element, name, value) {
  if (name === "key") return;
  if (name.startsWith("on")) element.addEventListener(name.slice(2), dispatch);
  else if (name.startsWith("--")) setVariable(/** @type {HTMLElement} */ (element), name, value);
  else if (PROPERTIES.has(name)) Reflect.set(element, name, value);
  else if (value === false || value === undefined) element.removeAttribute(name);
  else element.setAttribute(name, value === true ? "" : String(value));
}

/** @param {HTMLElement} element @param {string} name @param {unknown} value */
function setVariable({ style }, name, value) {
  style.setProperty(name, value === false || value === undefined ? null : String(value));
}

/** @this {Element} @param {Event} event */
function dispatch(event) {
  const listener = propsByElement.get(this)?.[`on${event.type}`];
  if (typeof listener === "function") listener(event);
}
