// Connects a page of `grader review` to the modules that act on it.

import { onSubmit } from "./decide.js";
import { onKey, stops } from "./keys.js";
import { chooseByClick, showChosen } from "./lines.js";

/** After the first click the page changes, and the second could land on another item. @param {MouseEvent} event */
function ignoreSecondClick(event) {
  if (event.detail > 1 && event.target instanceof HTMLButtonElement && event.target.closest(".control, #outcome")) {
    event.preventDefault();
    event.stopPropagation();
  }
}

const name = /** @type {HTMLInputElement} */ (document.getElementById("by"));
name.value = localStorage.getItem("by") ?? name.value;
name.addEventListener("input", () => localStorage.setItem("by", name.value));

document.addEventListener("click", ignoreSecondClick, { capture: true });
document.addEventListener("click", chooseByClick);
document.addEventListener("submit", onSubmit);
document.addEventListener("keydown", onKey);
document.addEventListener("updated", showChosen);

const first = document.querySelector(".stop.unmarked") ?? stops()[0];
if (first instanceof HTMLElement) first.focus({ preventScroll: !first.matches(".question") });
