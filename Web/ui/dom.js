// A small keyed renderer. Strings become text nodes, so nothing typed is ever parsed as HTML.

/**
 * `key` is unique within one root, and keeps the element even when it moves to another parent.
 * `onclick` and the like are listeners, `PROPERTIES` are set as such, and the rest are attributes,
 * left out when false or undefined.
 * @typedef {{key?: string} & Record<string, unknown>} Props
 */
/** @typedef {{tag: string, props: Props, children: Child[]}} View */
/** An `Element` is put in place and otherwise left to its owner.
 * @typedef {View | Element | string | false | null | undefined | Children} Child */
/** @typedef {{[index: number]: Child, length: number, flat: unknown}} Children */
/** @typedef {{before: Map<string, Element>, now: Map<string, Element>}} Keyed */

const SVG_TAGS = new Set(["svg", "path"]);
const PROPERTIES = new Set(["checked", "defaultChecked"]);

/** @type {WeakMap<Element, Map<string, Element>>} */
const keyedByRoot = new WeakMap();
/** @type {WeakMap<Element, Map<string, ChildNode>>} */
const slotsByParent = new WeakMap();
/** @type {WeakMap<Element, Props>} */
const propsByElement = new WeakMap();

/** @param {string} tag @param {Props} props @param {...Child} children @returns {View} */
export const h = (tag, props = {}, ...children) => ({ tag, props, children });

/** Makes `root` hold `children`, keeping the nodes and the focus that it can.
 * @param {Element} root @param {...Child} children */
export function render(root, ...children) {
  const focused = document.activeElement;
  const keyed = { before: keyedByRoot.get(root) ?? new Map(), now: new Map() };
  patchChildren(root, children, keyed);
  keyedByRoot.set(root, keyed.now);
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

/** Gives each child a slot that does not shift when a sibling comes or goes.
 * @param {Child[]} children @param {string} path @returns {[string, View | Element | string][]} */
function slotted(children, path = "") {
  return children.flatMap((child, index) => {
    if (Array.isArray(child)) return slotted(child, `${path}${index}.`);
    return child ? [[`${path}${index}`, /** @type {View | Element | string} */ (child)]] : [];
  });
}

/** @param {Element} parent @param {Child[]} children @param {Keyed} keyed */
function patchChildren(parent, children, keyed) {
  const before = slotsByParent.get(parent);
  /** @type {Map<string, ChildNode>} */
  const slots = new Map();
  const nodes = slotted(children).map(([slot, child]) => {
    if (child instanceof Element) return child;
    if (typeof child !== "string" && child.props.key !== undefined) {
      const element = patchElement(keyed.before.get(child.props.key), child, keyed);
      keyed.now.set(child.props.key, element);
      return element;
    }
    const old = before?.get(slot);
    const node = typeof child === "string"
      ? patchText(old, child)
      : patchElement(old, child, keyed);
    slots.set(slot, node);
    return node;
  });
  slotsByParent.set(parent, slots);

  const wanted = new Set(nodes);
  for (const node of [...parent.childNodes]) {
    if (!wanted.has(/** @type {Element | Text} */ (node))) node.remove();
  }
  let next = parent.firstChild;
  for (const node of nodes) {
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/** @param {Node | undefined} old @param {string} text */
function patchText(old, text) {
  if (!(old instanceof Text)) return new Text(text);
  if (old.data !== text) old.data = text;
  return old;
}

/** @param {Node | undefined} old @param {View} view @param {Keyed} keyed @returns {Element} */
function patchElement(old, { tag, props, children }, keyed) {
  const element = old instanceof Element && old.localName === tag
    ? old
    : SVG_TAGS.has(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
  patchProps(element, props);
  patchChildren(element, children, keyed);
  return element;
}

/** @param {Element} element @param {Props} props */
function patchProps(element, props) {
  const before = propsByElement.get(element) ?? {};
  propsByElement.set(element, props);
  for (const name of Object.keys({ ...before, ...props })) {
    const value = props[name];
    if (name.startsWith("on")) element.addEventListener(name.slice(2), dispatch);
    else if (PROPERTIES.has(name)) Object.assign(element, { [name]: value });
    else if (name === "key" || value === before[name]) continue;
    else if (value === false || value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : String(value));
  }
}

/** @this {Element} @param {Event} event */
function dispatch(event) {
  const listener = propsByElement.get(this)?.[`on${event.type}`];
  if (typeof listener === "function") listener(event);
}
