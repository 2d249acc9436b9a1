// Connects a page of `grader review` to the modules that act on it.

import { onSubmit } from "./decide.js";
import { dropDraftsSentElsewhere, keepDraft, restoreDrafts, showLineOfDraft } from "./drafts.js";
import { holdKey } from "./held.js";
import { isInView, onKey, stops } from "./keys.js";
import { onLink, warnOfUnsaved } from "./leave.js";
import { choose, chooseByClick, showChosen } from "./lines.js";
import { report } from "./outcome.js";
import { noteAddress, shownAddress } from "./page.js";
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
document.addEventListener("focusin", showLineOfDraft);
document.addEventListener("keydown", (event) => holdKey(event) || onKey(event));
document.addEventListener("updated", showChosen);
document.addEventListener("updated", showPending);
document.addEventListener("queued", showPending);
document.addEventListener("turned", start);
addEventListener("storage", dropDraftsSentElsewhere);
addEventListener("beforeunload", warnOfUnsaved);
addEventListener("popstate", () => { if (location.pathname !== shownAddress().pathname) location.reload(); });

start();

function start() {
  noteAddress();
  choose(null);
  // Undo must not reach back to a page that is no longer seen.
  report.offerUndo(null);
  restoreDrafts();
  resume();
  const first = document.querySelector(".stop.unmarked") ?? stops()[0];
  if (!(first instanceof HTMLElement)) return;
  first.focus({ preventScroll: !first.matches(".question") });
  // Keys work only on what is seen.
  if (first.matches(".unmarked") && !location.hash && !isInView(first)) first.scrollIntoView();
}
