// Makes the page equal to the server's by changing only what differs. Focus, typed text and open panels stay.

import { shownAddress } from "./page.js";

/** @param {string} address */
export async function fetchPage(address) {
  const reply = await fetch(address);
  if (!reply.ok) throw await reply.text();
  const page = new DOMParser().parseFromString(await reply.text(), "text/html");
  return { url: reply.url, page, main: /** @type {HTMLElement} */ (page.querySelector("main")) };
}

/** @param {() => void} justBefore */
export async function update(justBefore) {
  const { main } = await fetchPage(shownAddress().href);
  justBefore();
  const focused = document.activeElement;
  const rubric = focused?.closest("section")?.querySelector(".items");
  const top = rubric?.getBoundingClientRect().top ?? 0;
  change(/** @type {HTMLElement} */ (document.querySelector("main")), main);
  // The next click has to find the same item under the pointer.
  if (rubric?.isConnected) scrollBy(0, rubric.getBoundingClientRect().top - top);
  // A node that had to move has lost the focus.
  if (focused instanceof HTMLElement && focused !== document.activeElement) focused.focus({ preventScroll: true });
  document.dispatchEvent(new Event("updated"));
}

/** @param {Node} old @param {Node} fresh */
function change(old, fresh) {
  if (!(old instanceof Element && fresh instanceof Element)) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
  } else if (fresh.hasAttribute("data-replaced")) {
    old.replaceWith(fresh);
  } else if (!old.isEqualNode(fresh)) {
    changeAttributes(old, fresh);
    changeChildren(old, fresh);
  }
}

/** @param {Element} old @param {Element} fresh */
function changeAttributes(old, fresh) {
  const names = new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()]);
  names.delete("open");
  for (const name of names) {
    const value = fresh.getAttribute(name);
    if (value === null) old.removeAttribute(name);
    else if (value !== old.getAttribute(name)) old.setAttribute(name, value);
  }
}

/**
 * What makes a node the same one in both pages. A form is known by the decision that it makes,
 * and so are its drafts and its problems.
 * @param {Node} node
 */
export function keyOf(node) {
  if (!(node instanceof HTMLFormElement)) return node instanceof Element ? node.id : "";
  return [...node.querySelectorAll("[type=hidden]")].map((field) => field.getAttribute("value")).join("\n");
}

/** Nodes with a key are matched by it, and the others by their order. @param {Element} old @param {Element} fresh */
function changeChildren(old, fresh) {
  const wanted = [...fresh.childNodes];
  const wantedKeys = new Set(wanted.map(keyOf));
  [...old.childNodes].filter((node) => keyOf(node) && !wantedKeys.has(keyOf(node))).forEach((node) => node.remove());
  const byKey = new Map([...old.childNodes].map((node) => [keyOf(node), node]));
  let next = old.firstChild;
  for (const node of wanted) {
    const key = keyOf(node);
    const same = key ? byKey.get(key) : next && !keyOf(next) && next.nodeName === node.nodeName && next;
    byKey.delete(key);
    if (key && same) next = removeUnkeyed(next);
    if (same && same === next) next = same.nextSibling;
    else old.insertBefore(same || node, next);
    if (same) change(same, node);
  }
  while (next) {
    const gone = next;
    next = gone.nextSibling;
    gone.remove();
  }
}

/** Returns the first node from here on that has a key. @param {ChildNode | null} node */
function removeUnkeyed(node) {
  while (node && !keyOf(node)) {
    const gone = node;
    node = gone.nextSibling;
    gone.remove();
  }
  return node;
}
