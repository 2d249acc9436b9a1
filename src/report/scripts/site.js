// Comforts for the site's pages: dropping files, and watching an attempt. The pages also work without them.

const FIRST_PAUSE = 150;
const LONGEST_PAUSE = 3000;

/** Files may be dropped anywhere, since a near miss would make the browser leave the page. @param {HTMLFormElement} form */
function takeDrops(form) {
  const chooser = /** @type {HTMLInputElement} */ (form.querySelector("[type=file]"));
  document.addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    form.classList.add("dragging");
  });
  document.addEventListener("dragleave", () => form.classList.remove("dragging"));
  document.addEventListener("drop", (event) => {
    form.classList.remove("dragging");
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    chooser.files = event.dataTransfer.files;
    form.querySelector("button")?.focus();
  });
  form.addEventListener("submit", (event) => {
    const size = [...chooser.files ?? []].reduce((sum, file) => sum + file.size, 0);
    if (size <= Number(form.dataset.largest)) return;
    event.preventDefault();
    showRefusal(form.dataset.tooLarge ?? "");
  });
}

/** @param {string} text */
function showRefusal(text) {
  const refusal = /** @type {HTMLElement} */ (document.getElementById("refusal"));
  Object.assign(refusal, { textContent: text, hidden: false }).focus();
}

/** Loads the page again when its report is ready. @param {HTMLElement} progress */
async function watch(progress) {
  const { attempt, queued, ahead, running, unreachable } = progress.dataset;
  for (let pause = FIRST_PAUSE; ; pause = Math.min(pause * 1.3, LONGEST_PAUSE)) {
    await new Promise((resolve) => setTimeout(resolve, pause));
    let text = unreachable ?? "";
    const reply = await fetch(`/api/attempts/${attempt}`).catch(() => null);
    // The page itself explains an ended session.
    if (reply && reply.status >= 400 && reply.status < 500) return location.reload();
    const answer = reply?.ok ? await reply.json().catch(() => null) : null;
    if (answer?.state === "done") return location.reload();
    if (answer?.state === "running") text = running ?? "";
    if (answer?.state === "queued") text = `${queued} ${answer.ahead ? ahead?.replace("#", answer.ahead) : ""}`.trim();
    // A screen reader speaks at every change.
    if (progress.textContent !== text) progress.textContent = text;
  }
}

const form = document.getElementById("files");
if (form instanceof HTMLFormElement) takeDrops(form);
const progress = document.getElementById("progress");
if (progress) watch(progress);
const refusal = document.getElementById("refusal");
if (refusal && !refusal.hidden) refusal.focus();
