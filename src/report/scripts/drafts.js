// Text that is typed into a form and not yet sent.

import { chosenPlace } from "./lines.js";
import { forget, recall, store } from "./stored.js";
import { keyOf } from "./update.js";

/** @typedef {{ texts: string[], place: Record<string, unknown> }} Draft */

const forms = () => [.../** @type {NodeListOf<HTMLFormElement>} */ (document.querySelectorAll("form.control"))];

/** @param {HTMLFormElement} form */
const boxes = (form) => [...form.querySelectorAll("input")].filter((box) => box.type === "text");

/** @param {HTMLFormElement} form */
const hasText = (form) => boxes(form).some((box) => box.value.trim());

export const formsWithText = () => forms().filter(hasText);

/** @param {HTMLFormElement} form @returns {Draft} */
export const draftIn = (form) => ({ texts: boxes(form).map((box) => box.value), place: chosenPlace(form) });

/** The line that was chosen while it was typed. @param {HTMLFormElement} form */
export const placeOfDraft = (form) => recall("draft", keyOf(form))?.place ?? {};

/** @param {Event} event */
export function keepDraft(event) {
  const form = event.target instanceof HTMLInputElement && event.target.form;
  if (!form) return;
  if (hasText(form)) store("draft", keyOf(form), draftIn(form));
  else forget("draft", keyOf(form));
}

/** @param {HTMLFormElement} form */
export function clearDraft(form) {
  form.reset();
  forget("draft", keyOf(form));
}

/** Unless something newer is typed there. @param {string} key @param {Draft} draft */
export function putBack(key, draft) {
  const form = forms().find((form) => keyOf(form) === key);
  if (!form || hasText(form)) return;
  boxes(form).forEach((box, place) => { box.value = draft.texts[place] ?? ""; });
  if (hasText(form)) store("draft", key, draft);
}

export function restoreDrafts() {
  for (const key of forms().map(keyOf)) {
    const draft = recall("draft", key);
    if (draft) putBack(key, draft);
  }
}
