// The bar at the foot of the page. It confirms a decision, or says why there was none.

const bar = /** @type {HTMLElement} */ (document.getElementById("outcome"));

/** One of the sentences that the page holds in its own language. @param {string} name */
export const say = (name) => bar.dataset[name] ?? "";

/** @typedef {{ label: string, key?: string, act: () => void }} Action */

/** @param {"saved" | "warning" | "problem"} tone @param {string[]} lines @param {Action[]} actions */
export function show(tone, lines, actions = []) {
  const paragraphs = lines.map((textContent) => Object.assign(document.createElement("p"), { textContent }));
  const buttons = actions.map(({ label, key, act }) => {
    const button = Object.assign(document.createElement("button"), { textContent: label, onclick: act });
    if (key) button.dataset.key = key;
    return button;
  });
  bar.replaceChildren(...paragraphs, ...buttons);
  Object.assign(bar, { className: tone, hidden: false });
}

export function hide() {
  bar.replaceChildren();
  bar.hidden = true;
}
