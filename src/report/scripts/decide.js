// Turns a form into decisions, and offers to undo them.

import { clearDraft, draftIn } from "./drafts.js";
import { holdKeysUntil } from "./held.js";
import { currentStop, focusStop, stops } from "./keys.js";
import { choosePlace, chosenPlace, focusChosen } from "./lines.js";
import { report, say } from "./outcome.js";
import { enqueue, explained, post, refresh, settled } from "./queue.js";
import { toggled } from "./rubric.js";
import { keyOf } from "./update.js";

/** @typedef {import("./queue.js").Decision} Decision */

/** @param {SubmitEvent} event */
export function onSubmit(event) {
  const form = /** @type {HTMLFormElement} */ (event.target);
  // The site's bar has forms too.
  if (!form.matches(".control")) return;
  event.preventDefault();
  if (form.matches(".locate")) locate(decisionIn(form, null));
  else submit(form, event.submitter, chosenPlace(form));
}

/** @param {HTMLFormElement} form @param {HTMLElement | null} button */
function decisionIn(form, button) {
  const fields = new FormData(form, button);
  /** @type {Decision} */
  const decision = Object.fromEntries(fields);
  for (const name of ["accept", "confirmed"].filter((name) => name in decision)) decision[name] = decision[name] === "true";
  if ("pair" in decision) decision.pair = fields.getAll("pair");
  // No id can hold a "/".
  if ("students" in decision) decision.students = String(decision.students).split("/");
  return decision;
}

/** @param {HTMLFormElement} form @param {HTMLElement | null} button @param {Decision} place the file and the line */
export function submit(form, button, place) {
  const decision = { ...decisionIn(form, button), ...(form.matches(".on-line") ? place : {}) };
  const typed = { key: keyOf(form), draft: draftIn(form) };
  const label = typed.draft.texts.join(" ") || (button?.textContent ?? "").trim();
  const isSwitch = form.matches(".items") && button instanceof HTMLButtonElement;
  report.dropProblemsOf(typed.key);
  const ids = (isSwitch ? toggled(button, decision) : [decision]).map((each) => enqueue(each, label, typed));
  const stop = form.closest(".stop");
  report.offerUndo(() => undo(ids, label, stop?.id, place));
  clearDraft(form);
  // The keys work again once the focus is out of the text box.
  if (form.contains(document.activeElement) && !focusChosen(form)) currentStop()?.focus({ preventScroll: true });
  // The next key is meant for the question that takes this one's place.
  if (decision.kind === "answer") holdKeysUntil(settled());
}

/**
 * The focus goes back to the stop and the line where they were made.
 * @param {string[]} ids @param {string} label @param {string | undefined} stop its id @param {Decision} place
 */
function undo(ids, label, stop, place) {
  report.offerUndo(null);
  for (const id of ids) enqueue({ kind: "withdrawal", of: id }, `${say("undo")} ${label}`);
  holdKeysUntil(settled().then((isSaved) => {
    if (stop && currentStop()?.id !== stop) focusStop(stops().findIndex((other) => other.id === stop));
    const here = currentStop();
    if (here && here.id === stop) {
      choosePlace(here, place);
      if (!focusChosen(here)) here.focus({ preventScroll: true });
    }
    return isSaved;
  }));
}

/** It takes seconds, so decisions go on meanwhile. @param {Decision} search */
async function locate(search) {
  report.note(say("locating"));
  await post("locate", search).then(refresh, (error) => report.problem(explained(error)));
}
