// The keyboard. The focus moves between stops: questions, exercises and groups. A key works a control of the current one.

import { choose, enterSource, focusChosen, isOnLine, moveLine } from "./lines.js";

/** @type {Record<string, number>} */
const LINE_STEPS = { j: 1, k: -1, arrowdown: 1, arrowup: -1, pagedown: 15, pageup: -15 };
/** @type {Record<string, number>} */
const STOP_STEPS = { j: 1, k: -1 };
/** Less of a stop than this, in pixels, does not count as seen. */
const SLIVER = 24;

export const stops = () => [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".stop"))];
export const currentStop = () => stops().findLast((stop) => stop.contains(document.activeElement));

/** @param {number} place */
export function focusStop(place) {
  const stop = stops()[place];
  if (!stop) return;
  choose(null);
  stop.focus({ preventScroll: true });
  stop.scrollIntoView({ block: stop.offsetHeight > innerHeight / 2 ? "start" : "nearest" });
}

/** @param {KeyboardEvent} event */
export function onKey(event) {
  if (event.key === "Escape") return stepOut();
  const focused = document.activeElement;
  const isTyping = focused instanceof HTMLInputElement || focused instanceof HTMLSelectElement;
  if (isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
  // By position, so that the keys work with a Greek layout too.
  const key = event.code.replace(/^(Key|Digit|Numpad)/, "").toLowerCase();
  if (move(key) || (!event.repeat && work(key))) event.preventDefault();
}

/** From a text box to the chosen line, and from there to the exercise. */
function stepOut() {
  const stop = currentStop();
  if (!stop) return document.activeElement instanceof HTMLElement ? document.activeElement.blur() : undefined;
  if (!isOnLine() && focusChosen(stop)) return;
  choose(null);
  stop.focus({ preventScroll: true });
}

/** Returns whether it is a key that moves. @param {string} key */
function move(key) {
  const stop = currentStop();
  if (isOnLine() && key in LINE_STEPS) moveLine(LINE_STEPS[key]);
  else if (key in STOP_STEPS) focusStop((stop ? stops().indexOf(stop) : -1) + STOP_STEPS[key]);
  else if (key === "s") enterSource(stop);
  else return false;
  return true;
}

/** Returns whether the key has a control. @param {string} key */
function work(key) {
  const selector = `[data-key="${CSS.escape(key)}"]`;
  const control = currentStop()?.querySelector(selector) ?? document.querySelector(`.anywhere ${selector}, #outcome ${selector}`);
  if (!(control instanceof HTMLElement)) return false;
  const owner = control.closest(".stop");
  if (control instanceof HTMLInputElement) control.focus();
  else if (owner && !isInView(owner)) owner.scrollIntoView({ block: "center" });
  else control.click();
  return true;
}

/** @param {Element} element */
export function isInView(element) {
  const { top, bottom } = element.getBoundingClientRect();
  return bottom > SLIVER && top < innerHeight - SLIVER;
}
