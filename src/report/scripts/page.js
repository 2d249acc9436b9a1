// Which page is shown. After Back, the browser's address may already be another's.

let address = new URL(location.href);

export const shownAddress = () => address;

export function noteAddress() {
  address = new URL(location.href);
}

/** How many decisions the page shows, and a fingerprint of the work that it shows. */
export function shownState() {
  const { decisions, work } = /** @type {HTMLElement} */ (document.querySelector("main")).dataset;
  return { decisions: Number(decisions), work };
}
