// Sends a form to the server as a decision, with what the page was showing, and then updates the page.

import { currentStop, focusStop, stops } from "./keys.js";
import { chosenPlace, focusChosen } from "./lines.js";
import { hide, say, show } from "./outcome.js";
import { update } from "./update.js";

/** @typedef {Record<string, unknown>} Decision */
/** @typedef {{ outcome: "saved" | "changed" | "refused", id: string, lines: string[], warnings: string[] }} Answer */

const main = /** @type {HTMLElement} */ (document.querySelector("main"));

/** @param {SubmitEvent} event */
export function onSubmit(event) {
  event.preventDefault();
  const form = /** @type {HTMLFormElement} */ (event.target);
  const fields = new FormData(form, event.submitter);
  /** @type {Decision} */
  const decision = Object.fromEntries(fields);
  for (const name of ["accept", "confirmed"].filter((name) => name in decision)) decision[name] = decision[name] === "true";
  if ("pair" in decision) decision.pair = fields.getAll("pair");
  // No id can hold a "/".
  if ("students" in decision) decision.students = String(decision.students).split("/");
  if (form.matches(".on-line")) Object.assign(decision, chosenPlace(form));
  alone(() => form.matches(".locate") ? locate(decision) : propose(decision, form));
}

/** One request at a time, so that a second key press decides nothing unseen. @param {() => Promise<void>} work */
async function alone(work) {
  if (document.body.ariaBusy) return;
  document.body.ariaBusy = "true";
  try {
    await work();
  } catch (error) {
    // A TypeError is how `fetch` says that there was no answer.
    show("problem", error instanceof TypeError ? [say("unreachable")] : [say("fault"), String(error)]);
  } finally {
    document.body.ariaBusy = null;
  }
}

/** @param {string} route @param {unknown} body */
async function post(route, body) {
  const request = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const reply = await fetch(new URL(`../${route}`, import.meta.url), request);
  if (!reply.ok) throw await reply.text();
  return reply;
}

/** @param {Decision} search */
async function locate(search) {
  show("saved", [say("locating")]);
  await post("locate", search);
  await update();
  hide();
}

/** @param {Decision} decision @param {HTMLFormElement} [form] the one that it came from */
async function propose(decision, form) {
  const by = /** @type {HTMLInputElement} */ (document.getElementById("by")).value;
  const reply = await post("propose", { decision, by, decisions: Number(main.dataset.decisions), work: main.dataset.work });
  /** @type {Answer} */
  const answer = await reply.json();
  if (answer.outcome === "refused") return show("problem", answer.lines);
  if (answer.outcome === "changed") {
    await updateInPlace();
    const anyway = { label: say("anyway"), key: "a", act: () => alone(() => propose(decision, form)) };
    return show("warning", [say("changed"), ...answer.lines], [anyway, { label: say("cancel"), act: hide }]);
  }
  const undo = { label: say("undo"), key: "u", act: () => alone(() => propose({ kind: "withdrawal", of: answer.id })) };
  const lines = [`${say("saved")} ${answer.lines.join(" ")}`, ...answer.warnings];
  show(answer.warnings.length ? "warning" : "saved", lines, form ? [undo] : []);
  form?.reset();
  // The keys work again once the focus is out of the text box.
  if (form?.contains(document.activeElement) && !focusChosen(form)) currentStop()?.focus({ preventScroll: true });
  await updateInPlace().catch(() => show("warning", [...lines, say("outdated")]));
}

/** If the item that had the focus is settled and gone, the one that takes its place gets it. */
async function updateInPlace() {
  const stop = currentStop();
  const place = stop ? stops().indexOf(stop) : -1;
  await update();
  if (stop && !stop.isConnected) focusStop(Math.min(place, stops().length - 1));
  else if (stop && !currentStop()) stop.focus({ preventScroll: true });
}
