// Sends decisions to the server in the order in which they were made. Each stays here until the server has answered.

import { putBack } from "./drafts.js";
import { currentStop, focusStop, stops } from "./keys.js";
import { report, say } from "./outcome.js";
import { shownState } from "./page.js";
import { forget, recallAll, store } from "./stored.js";
import { update } from "./update.js";

/** @typedef {Record<string, unknown>} Decision */
/** @typedef {{ outcome: "saved" | "changed" | "refused", lines: string[], warnings: string[] }} Answer */
/**
 * @typedef {object} Task
 * @property {string} id
 * @property {number} order
 * @property {Decision} decision
 * @property {string} label what the TA typed or pressed
 * @property {string[]} own the ids of the page's earlier decisions, which it may not have shown yet
 * @property {{ decisions: number, work?: string }} seen what the page showed then
 * @property {{ key: string, draft: import("./drafts.js").Draft }} [typed] to put back if it is refused
 */

const RETRY_MILLISECONDS = 2000;

/** @type {Task[]} */
const waiting = [];
/** Saved, but the page does not show them yet. @type {Task[]} */
let unshown = [];
/** @type {string[]} */
const ownIds = [];
/** @type {((isSaved: boolean) => void)[]} */
const listeners = [];
/** From the first decision until all are saved and shown. */
let isRunning = false;
/** The page has to be fetched again once nothing waits. */
let isOutdated = false;
/** The server does not answer, or the TA is being asked. */
let isHeldUp = false;

/** The decisions that the server's page lacks, the oldest first. */
export const pending = () => [...unshown, ...waiting];
export const isIdle = () => !isRunning;

/** True when all is saved and shown. False as soon as something needs the TA. @returns {Promise<boolean>} */
export function settled() {
  if (!isRunning || isHeldUp) return Promise.resolve(!isHeldUp && !report.hasProblems());
  return new Promise((resolve) => listeners.push(resolve));
}

/**
 * Returns the id that the decision will have.
 * @param {Decision} decision @param {string} label @param {Task["typed"]} [typed]
 */
export function enqueue(decision, label, typed) {
  const id = [...crypto.getRandomValues(new Uint8Array(5))].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  const order = Math.max(Date.now(), (waiting.at(-1)?.order ?? 0) + 1);
  const task = { id, order, decision, label, typed, own: [...ownIds], seen: shownState() };
  ownIds.push(id);
  store("unsaved", id, task);
  waiting.push(task);
  run();
  return id;
}

/** Sends what an earlier visit to this page left unsaved. */
export function resume() {
  waiting.push(...recallAll("unsaved").sort((a, b) => a.order - b.order));
  ownIds.push(...waiting.map((task) => task.id));
  if (waiting.length) run();
}

/** Updates the page, in its turn among the decisions. */
export function refresh() {
  isOutdated = true;
  run();
}

/** @param {string} route @param {unknown} body */
export async function post(route, body) {
  const request = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const reply = await fetch(new URL(`../${route}`, import.meta.url), request);
  if (!reply.ok) throw await reply.text();
  return reply;
}

/** A TypeError is how `fetch` says that there was no answer. @param {unknown} error */
export const explained = (error) => error instanceof TypeError ? [say("unreachable")] : [say("fault"), String(error)];

function announce() {
  document.body.ariaBusy = isRunning && !isHeldUp ? "true" : null;
  report.waiting(waiting.map((task) => task.label));
  document.dispatchEvent(new Event("queued"));
  if (!isRunning || isHeldUp) listeners.splice(0).forEach((tell) => tell(!isHeldUp && !report.hasProblems()));
}

async function run() {
  if (isRunning) return announce();
  isRunning = true;
  report.begin();
  while (waiting.length || isOutdated) {
    announce();
    if (waiting.length) await send(waiting[0]);
    else await showSaved();
  }
  isRunning = false;
  announce();
}

/** @param {Task} task */
async function send(task) {
  const by = /** @type {HTMLInputElement} */ (document.getElementById("by")).value;
  /** @type {Answer} */
  let answer;
  try {
    const { id, own, decision, seen } = task;
    answer = await (await post("propose", { id, own, decision, by, ...seen })).json();
  } catch (error) {
    return waitToRetry(error);
  }
  if (answer.outcome === "changed") return askAbout(task, answer.lines);
  if (answer.outcome === "refused") {
    report.problem([`${say("unsaved")} ${task.label}`, ...answer.lines], task.typed?.key);
    if (task.typed) putBack(task.typed.key, task.typed.draft);
  } else {
    unshown.push(task);
    report.saved(answer.lines, answer.warnings);
  }
  dropFirst();
}

function dropFirst() {
  forget("unsaved", waiting.shift()?.id ?? "");
  isOutdated = true;
}

/** As `report.ask`. Nothing is sent meanwhile. @param {Parameters<typeof report.ask>} question */
async function holdUp(...question) {
  isHeldUp = true;
  const choice = report.ask(...question);
  announce();
  const place = await choice;
  isHeldUp = false;
  return place;
}

/** @param {unknown} error */
async function waitToRetry(error) {
  // With no answer, the decision may have been saved, so it cannot be given up.
  const choices = error instanceof TypeError ? [] : [{ label: say("discard") }];
  const isDiscarded = await holdUp("problem", explained(error), choices, RETRY_MILLISECONDS) === 0;
  if (isDiscarded) dropFirst();
}

/** @param {Task} task @param {string[]} changes */
async function askAbout(task, changes) {
  await showSaved();
  const choices = [{ label: say("anyway"), key: "a" }, { label: say("cancel"), key: "x" }];
  const isSavedAnyway = await holdUp("warning", [say("changed"), ...changes], choices) === 0;
  if (isSavedAnyway) {
    // In another source, the line's number means other code.
    if (task.seen.work !== shownState().work && task.decision.line) Object.assign(task.decision, { file: null, line: null });
    task.seen = shownState();
    return;
  }
  if (task.typed && !putBack(task.typed.key, task.typed.draft)) report.problem([`${say("unsaved")} ${task.label}`]);
  dropFirst();
}

/** If the item that has the focus is settled and gone, the one that takes its place gets it. */
async function showSaved() {
  isOutdated = false;
  let [stop, place] = [currentStop(), 0];
  const justBefore = () => {
    stop = currentStop();
    place = stop ? stops().indexOf(stop) : -1;
    unshown = [];
  };
  await update(justBefore).catch(() => report.problem([say("outdated")]));
  if (stop && !stop.isConnected) focusStop(Math.min(place, stops().length - 1));
  else if (stop && !currentStop()) stop.focus({ preventScroll: true });
}
