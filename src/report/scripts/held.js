// Keys that are typed while the page is about to change wait for it, and then take effect.

import { onKey } from "./keys.js";
import { report, say } from "./outcome.js";

/** Someone who has not typed for so long has looked at the screen. */
const PAUSE_MILLISECONDS = 1000;

/** `null` while keys work at once. @type {KeyboardEvent[] | null} */
let held = null;
let lastKeyAt = 0;

/** Returns whether the key has to wait. @param {KeyboardEvent} event */
export function holdKey(event) {
  lastKeyAt = performance.now();
  if (!held || /^(Shift|Control|Alt|Meta|CapsLock|F\d)/.test(event.key)) return false;
  held.push(event);
  if (!event.ctrlKey && !event.metaKey) event.preventDefault();
  return true;
}

/** @param {Promise<boolean>} change whether the page became what the keys were meant for */
export async function holdKeysUntil(change) {
  held ??= [];
  if (!await change) return giveUp();
  const keys = release();
  while (keys.length && !held) {
    if (replay(keys[0])) keys.shift();
    else return giveUp(keys);
  }
  // One of them has started another change.
  held = held && [...keys, ...held];
}

function release() {
  const keys = held ?? [];
  held = null;
  return keys;
}

/** The rest of a sentence must not work as commands, so this lasts until the typing stops. @param {KeyboardEvent[]} keys */
async function giveUp(keys = []) {
  held ??= keys;
  while (performance.now() - lastKeyAt < PAUSE_MILLISECONDS) {
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MILLISECONDS / 10));
  }
  const typed = release().map(({ key }) => key.length > 1 ? ` ${key} ` : key).join("");
  if (typed) report.problem([`${say("unused")} ${typed}`]);
}

/**
 * A script cannot press a key, so this does what the browser would in a text box. Returns whether it could.
 * @param {KeyboardEvent} event
 */
function replay(event) {
  const box = document.activeElement;
  if (!(box instanceof HTMLInputElement) || event.key === "Escape") onKey(event);
  else if (event.ctrlKey || event.metaKey) return false;
  else if (event.key === "Enter") box.form?.requestSubmit();
  else if (event.key === "Tab" && box.nextElementSibling instanceof HTMLElement) box.nextElementSibling.focus();
  else if (event.key === "Backspace") setText(box, box.value.slice(0, -1));
  else if (event.key.length === 1) setText(box, box.value + event.key);
  else return false;
  return true;
}

/** @param {HTMLInputElement} box @param {string} text */
function setText(box, text) {
  box.value = text;
  box.dispatchEvent(new Event("input", { bubbles: true }));
}
