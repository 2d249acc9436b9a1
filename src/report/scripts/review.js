// Connects a page of `grader review` to the modules that act on it.

import { onSubmit } from "./decide.js";
import { keepDraft, restoreDrafts } from "./drafts.js";
import { onKey, stops } from "./keys.js";
import { onLink, warnOfUnsaved } from "./leave.js";
import { choose, chooseByClick, showChosen } from "./lines.js";
import { report } from "./outcome.js";
import { resume } from "./queue.js";
import { showPending } from "./rubric.js";

/** After the first click the page changes, and the second could land on another item. @param {MouseEvent} event */
function ignoreSecondClick(event) {
  if (event.detail > 1 && event.target instanceof Element && event.target.closest(".control button, #outcome button, a")) {
    event.preventDefault();
    event.stopPropagation();
  }
}

const name = /** @type {HTMLInputElement} */ (document.getElementById("by"));
name.value = localStorage.getItem("by") ?? name.value;
name.addEventListener("input", () => localStorage.setItem("by", name.value));

document.addEventListener("click", ignoreSecondClick, { capture: true });
document.addEventListener("click", chooseByClick);
document.addEventListener("click", onLink);
document.addEventListener("submit", onSubmit);
document.addEventListener("input", keepDraft);
document.addEventListener("keydown", onKey);
document.addEventListener("updated", showChosen);
document.addEventListener("updated", showPending);
document.addEventListener("queued", showPending);
document.addEventListener("turned", start);
addEventListener("beforeunload", warnOfUnsaved);
addEventListener("popstate", () => { if (location.pathname !== shownPath) location.reload(); });

let shownPath = "";
start();

function start() {
  shownPath = location.pathname;
  choose(null);
  // Undo must not reach back to a page that is no longer seen.
  report.offerUndo(null);
  restoreDrafts();
  resume();
  const first = document.querySelector(".stop.unmarked") ?? stops()[0];
  if (first instanceof HTMLElement) first.focus({ preventScroll: !first.matches(".question") });
}
