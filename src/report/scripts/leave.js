// A link is followed only when all that was typed on this page is saved.

import { submit } from "./decide.js";
import { formsWithText, placeOfDraft } from "./drafts.js";
import { holdKeysUntil } from "./held.js";
import { report, say } from "./outcome.js";
import { explained, isIdle, settled } from "./queue.js";
import { fetchPage } from "./update.js";

/** The key of the messages that say why a link was not followed. */
const STAYED = "stayed";

const hasUnsaved = () => !isIdle() || formsWithText().length > 0;

/** @param {MouseEvent} event */
export function onLink(event) {
  const link = event.target instanceof Element && event.target.closest("a");
  const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey;
  if (!link || opensElsewhere || link.getAttribute("href")?.startsWith("#")) return;
  const leadsOn = link.dataset.key === "g" && !document.getElementById("students");
  if (!leadsOn && !hasUnsaved()) return;
  event.preventDefault();
  holdKeysUntil(leave(link.href, leadsOn));
}

/** For the ways of leaving that a page cannot hold up. @param {BeforeUnloadEvent} event */
export function warnOfUnsaved(event) {
  if (hasUnsaved()) event.preventDefault();
}

/** Returns whether keys that were typed meanwhile can go to the next page. @param {string} address @param {boolean} leadsOn */
async function leave(address, leadsOn) {
  report.dropProblemsOf(STAYED);
  if (await saveAll()) {
    if (!leadsOn) return load(address);
    try {
      return await turnTo(address);
    } catch (error) {
      report.problem(explained(error), STAYED);
    }
  }
  report.problem([say("stayed")], STAYED);
  return false;
}

/** Returns whether nothing typed is left. */
async function saveAll() {
  for (const form of formsWithText().filter((form) => form.matches(".on-line"))) submit(form, null, placeOfDraft(form));
  if (!await settled()) return false;
  // A comment is harmless, but a score is never set without Enter.
  const [unfinished] = formsWithText();
  if (unfinished) report.problem([say("unfinished")], STAYED);
  unfinished?.scrollIntoView({ block: "center" });
  return !unfinished;
}

/** No key reaches a page that is loaded anew. @param {string} address */
function load(address) {
  location.assign(address);
  return false;
}

/** Without loading the page anew, during which keys would be lost. @param {string} address */
async function turnTo(address) {
  const { url, page, main } = await fetchPage(address);
  if (page.getElementById("students")) return load(url);
  history.pushState(null, "", url);
  document.title = page.title;
  document.querySelector("main")?.replaceWith(main);
  scrollTo(0, 0);
  document.dispatchEvent(new Event("turned"));
  return true;
}
