// Text that is typed into a form and not yet sent.

import { choosePlace, chosenPlace } from "./lines.js";
import { shownState } from "./page.js";
import { forget, recall, store } from "./stored.js";
import { keyOf } from "./update.js";

/** @typedef {{ texts: string[], place: Record<string, unknown>, work?: string }} Draft */

const forms = () => [.../** @type {NodeListOf<HTMLFormElement>} */ (document.querySelectorAll("form.control"))];

/** @param {HTMLFormElement} form */
const boxes = (form) => [...form.querySelectorAll("input")].filter((box) => box.type === "text");

/** @param {HTMLFormElement} form */
const hasText = (form) => boxes(form).some((box) => box.value.trim());

export const formsWithText = () => forms().filter(hasText);

/** @param {HTMLFormElement} form @returns {Draft} */
export function draftIn(form) {
  return { texts: boxes(form).map((box) => box.value), place: chosenPlace(form), work: shownState().work };
}

/** The line that was chosen while it was typed, unless the source has changed since. @param {HTMLFormElement} form */
export function placeOfDraft(form) {
  const draft = recall("draft", keyOf(form));
  return draft?.work === shownState().work ? draft.place : {};
}

/** A comment that is taken up again is still about its line. @param {FocusEvent} event */
export function showLineOfDraft(event) {
  const form = event.target instanceof HTMLInputElement && event.target.form;
  if (form && placeOfDraft(form).line) choosePlace(form, placeOfDraft(form));
}

/** Another tab with the same page shares its drafts. */
export function dropDraftsSentElsewhere() {
  formsWithText().filter((form) => !recall("draft", keyOf(form))).forEach((form) => form.reset());
}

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

/** Returns whether it could: something newer may be typed there. @param {string} key @param {Draft} draft */
export function putBack(key, draft) {
  const form = forms().find((form) => keyOf(form) === key);
  if (!form || hasText(form)) return false;
  boxes(form).forEach((box, place) => { box.value = draft.texts[place] ?? ""; });
  if (hasText(form)) store("draft", key, draft);
  return true;
}

export function restoreDrafts() {
  for (const key of forms().map(keyOf)) {
    const draft = recall("draft", key);
    if (draft) putBack(key, draft);
  }
}
