// The rubric's items are switches. They show a decision at once, before the server has it.

import { pending } from "./queue.js";

/** @typedef {import("./queue.js").Decision} Decision */
/** @typedef {{ id: unknown, file: unknown, line: unknown }} Given */

/** @param {HTMLFormElement | null} form @param {string} name */
const field = (form, name) => form?.querySelector(`[name=${name}]`)?.getAttribute("value");

/** @param {Decision} decision @param {HTMLFormElement | null} form */
const isFrom = (decision, form) => ["kind", "exercise"].every((name) => decision[name] === field(form, name));

/** Whether a withdrawal of it is on its way. @param {unknown} id */
const isWithdrawn = (id) => pending().some(({ decision }) => decision.kind === "withdrawal" && decision.of === id);

/** The decisions that give the item. @param {HTMLButtonElement} button */
function givenBy(button) {
  /** @type {Given[]} */
  const given = JSON.parse(button.dataset.given ?? "[]");
  for (const { id, decision } of pending()) {
    if (isFrom(decision, button.form) && decision.item === button.value) given.push({ id, file: decision.file, line: decision.line });
  }
  return given.filter(({ id }) => !isWithdrawn(id));
}

/**
 * With a line chosen, it gives the item there or takes it back from there. Without one, it takes it back everywhere.
 * @param {HTMLButtonElement} button @param {Decision} item @returns {Decision[]}
 */
export function toggled(button, item) {
  const isHere = (/** @type {Given} */ { file, line }) => !item.line || (line === item.line && (file ?? item.file) === item.file);
  const student = field(button.form, "students");
  const withdrawals = givenBy(button).filter(isHere).map(({ id }) => ({ kind: "withdrawal", of: id, student }));
  return withdrawals.length ? withdrawals : [item];
}

export function showPending() {
  for (const button of /** @type {NodeListOf<HTMLButtonElement>} */ (document.querySelectorAll(".items button"))) {
    button.ariaPressed = String(givenBy(button).length > 0);
  }
  for (const button of /** @type {NodeListOf<HTMLButtonElement>} */ (document.querySelectorAll("button[data-key=d]"))) {
    button.disabled = pending().some(({ id, decision }) => isFrom(decision, button.form) && !isWithdrawn(id));
  }
}
