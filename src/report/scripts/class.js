// Sorting, filtering and the heat map on the class page.
// All is read from the page each time, since `grader review` may have updated it.

/**
 * The filters and the order last as long as the tab, so they are still there after a visit to a report.
 * @param {string} name @param {string} [value] to store
 */
function remembered(name, value) {
  const key = `${location.pathname} ${name}`;
  if (value !== undefined) sessionStorage.setItem(key, value);
  return sessionStorage.getItem(key) ?? "";
}

/** @param {string} text */
const fold = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toUpperCase();
const collator = new Intl.Collator(undefined, { numeric: true });

const table = /** @type {HTMLTableElement} */ (document.getElementById("students"));
const showAll = /** @type {HTMLElement} */ (document.getElementById("all-rows"));
const count = /** @type {HTMLOutputElement} */ (document.getElementById("count"));
const fields = [.../** @type {NodeListOf<HTMLInputElement>} */ (document.querySelectorAll("#filters input, #filters select"))];
let mostRows = Number(table.dataset.rows);

function sortRows() {
  const [column, sign] = remembered("order").split(" ").map(Number);
  const headings = [...table.rows[0].cells];
  if (!sign || !headings[column]) return;
  const keyed = [...table.tBodies[0].rows].map((row) => {
    const cell = row.cells[column];
    return { row, value: Number(cell.dataset.value ?? 0), text: cell.textContent ?? "", id: row.cells[0].textContent ?? "" };
  });
  keyed.sort((a, b) => sign * (a.value - b.value || collator.compare(a.text, b.text)) || collator.compare(a.id, b.id));
  table.tBodies[0].replaceChildren(...keyed.map(({ row }) => row));
  headings.forEach((other) => { other.ariaSort = null; });
  headings[column].ariaSort = sign > 0 ? "ascending" : "descending";
}

/** @param {HTMLTableRowElement} row @param {string} wanted a column and a status */
function hasStatus(row, wanted) {
  const [column, status] = wanted.split(" ");
  return (row.cells[Number(column) + 2].dataset.status ?? "").split(" ").includes(status);
}

/** @param {HTMLTableRowElement} row @param {string} search */
function hasWords(row, search) {
  const searched = [row.cells[0], ...row.querySelectorAll("[data-status] .badge")];
  const text = fold(searched.map((part) => part.textContent).join(" "));
  return fold(search).split(/\s+/).every((word) => text.includes(word));
}

function filterRows() {
  const [search, group, status] = fields.map((field) => remembered(field.id, field.value));
  let shown = 0;
  for (const row of table.tBodies[0].rows) {
    const fits = (!group || row.dataset.group === group) && (!status || hasStatus(row, status));
    row.hidden = !(fits && (!search || hasWords(row, search)));
    if (!row.hidden) row.classList.toggle("beyond", shown++ >= mostRows);
  }
  showAll.hidden = shown <= mostRows;
  count.value = (count.dataset.text ?? "").replace("#", String(shown));
}

function restoreView() {
  for (const field of fields) {
    field.value = remembered(field.id);
    // What was chosen may be gone after a regrade.
    if (!field.value) field.value = "";
  }
  sortRows();
  filterRows();
}

/** @param {MouseEvent} event */
function sortByHeading(event) {
  const heading = event.target instanceof Element && event.target.closest("th");
  if (!heading) return;
  remembered("order", `${heading.cellIndex} ${heading.ariaSort === "ascending" ? -1 : 1}`);
  sortRows();
  filterRows();
}

/** Names the student under the pointer, and on a click opens the report. @param {MouseEvent} event */
function pointAtHeatMap(event) {
  const strip = event.target instanceof Element && event.target.closest(".heat svg");
  if (!strip) return;
  // No id can hold a "/".
  const ids = (strip.parentElement?.dataset.students ?? "").split("/");
  const { left, width } = strip.getBoundingClientRect();
  const id = ids[Math.min(ids.length - 1, Math.floor((event.clientX - left) / width * ids.length))];
  strip.children[0].textContent = id;
  if (event.type === "click") location.href = `students/${encodeURIComponent(id)}/report.html`;
}

/** @param {KeyboardEvent} event */
function searchOnSlash(event) {
  if (event.code !== "Slash" || event.target instanceof HTMLInputElement) return;
  event.preventDefault();
  fields[0].focus();
}

table.addEventListener("click", sortByHeading);
showAll.addEventListener("click", () => {
  mostRows = Infinity;
  filterRows();
});
fields.forEach((field) => ["input", "change"].forEach((kind) => field.addEventListener(kind, filterRows)));
document.addEventListener("mousemove", pointAtHeatMap);
document.addEventListener("click", pointAtHeatMap);
document.addEventListener("keydown", searchOnSlash);
document.addEventListener("updated", restoreView);
restoreView();
