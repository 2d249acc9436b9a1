// The chosen line of a source. Comments and rubric items are attached to it.

const LINE = ".source tr[data-line]";

/** @type {HTMLElement | null} */
let chosen = null;

/** @param {Element | null | undefined} row */
export function choose(row) {
  chosen?.classList.remove("chosen");
  chosen = row instanceof HTMLElement ? row : null;
  chosen?.closest("details")?.setAttribute("open", "");
  showChosen();
  chosen?.focus({ preventScroll: true });
  chosen?.scrollIntoView({ block: "nearest" });
}

/**
 * Chooses a line of the exercise that `control` is in, and leaves the focus where it is.
 * @param {Element} control @param {Record<string, unknown>} place
 */
export function choosePlace(control, { file, line }) {
  const rows = [...control.closest("section")?.querySelectorAll(`${LINE}[data-line="${Number(line)}"]`) ?? []];
  const row = rows.find((row) => row.closest("table")?.dataset.file === file);
  chosen?.classList.remove("chosen");
  chosen = row instanceof HTMLElement ? row : null;
  showChosen();
  chosen?.scrollIntoView({ block: "nearest" });
}

export function showChosen() {
  chosen?.classList.add("chosen");
  for (const label of document.querySelectorAll("output.place")) {
    const { line } = chosenPlace(label);
    label.textContent = line ? (label.getAttribute("data-text") ?? "").replace("#", String(line)) : "";
  }
}

/** Empty unless the line is in the same exercise as `control`. @param {Element} control */
export function chosenPlace(control) {
  if (!chosen || !control.closest("section")?.contains(chosen)) return {};
  return { file: chosen.closest("table")?.dataset.file, line: Number(chosen.dataset.line) };
}

/** Returns whether there is one in the exercise of `control`. @param {Element} control */
export function focusChosen(control) {
  if (chosenPlace(control).line) chosen?.focus({ preventScroll: true });
  return chosen !== null && chosen === document.activeElement;
}

export const isOnLine = () => chosen !== null && chosen === document.activeElement;

/** @param {Element | undefined} stop */
export function enterSource(stop) {
  choose(stop?.closest("section")?.querySelector(LINE) ?? document.querySelector(LINE));
}

/** It goes on into the exercise's next file. @param {number} step */
export function moveLine(step) {
  const rows = [...chosen?.closest("section")?.querySelectorAll(LINE) ?? []];
  const place = rows.findIndex((row) => row === chosen) + step;
  choose(rows[Math.max(0, Math.min(place, rows.length - 1))]);
}

/** @param {MouseEvent} event */
export function chooseByClick(event) {
  const row = event.target instanceof Element && event.target.closest(LINE);
  if (row) choose(row === chosen ? null : row);
}
