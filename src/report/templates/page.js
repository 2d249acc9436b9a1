// Sorting, filtering and the heat map on the class page; decisions and their keys under `grader review`.
// Ids are joined with "/", which none can hold.

/**
 * Returns what to call when the rows' order or choice has changed.
 * @param {HTMLTableElement} table @param {HTMLElement} showAll
 */
function limitRows(table, showAll) {
  let most = Number(table.dataset.rows);
  const refresh = () => {
    const found = [...table.tBodies[0].rows].filter((row) => !row.hidden);
    found.forEach((row, place) => row.classList.toggle("beyond", place >= most));
    showAll.hidden = found.length <= most;
  };
  showAll.children[0].addEventListener("click", () => {
    most = Infinity;
    refresh();
  });
  return refresh;
}

/**
 * The filters and the order last as long as the tab, so they are still there after a visit to a report.
 * @param {string} name @param {string} [value] to store
 */
function remembered(name, value) {
  const key = `${location.pathname} ${name}`;
  if (value !== undefined) sessionStorage.setItem(key, value);
  return sessionStorage.getItem(key) ?? "";
}

/** @param {HTMLTableElement} table @param {() => void} refresh */
function makeSortable(table, refresh) {
  const collator = new Intl.Collator(undefined, { numeric: true });
  const headings = [...table.rows[0].cells];
  /** @param {number} column @param {number} sign */
  const sort = (column, sign) => {
    const keyed = [...table.tBodies[0].rows].map((row) => {
      const cell = row.cells[column];
      return { row, value: Number(cell.dataset.value ?? 0), text: cell.textContent ?? "", id: row.cells[0].textContent ?? "" };
    });
    keyed.sort((a, b) => sign * (a.value - b.value || collator.compare(a.text, b.text)) || collator.compare(a.id, b.id));
    table.tBodies[0].replaceChildren(...keyed.map(({ row }) => row));
    headings.forEach((other) => { other.ariaSort = null; });
    headings[column].ariaSort = sign > 0 ? "ascending" : "descending";
    remembered("order", `${column} ${sign}`);
    refresh();
  };
  headings.forEach((heading, column) => heading.addEventListener("click", () => sort(column, heading.ariaSort === "ascending" ? -1 : 1)));
  const [column, sign] = remembered("order").split(" ").map(Number);
  if (sign && headings[column]) sort(column, sign);
}

/** @param {HTMLTableElement} table @param {HTMLElement} filters @param {() => void} refresh */
function makeFilterable(table, filters, refresh) {
  /** @param {string} text */
  const fold = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toUpperCase();
  const rows = [...table.tBodies[0].rows].map((row) => {
    const searched = [row.cells[0], ...row.querySelectorAll("[data-status] .badge")];
    const statuses = [...row.querySelectorAll("[data-status]")].map((cell, column) => `${column} ${cell.getAttribute("data-status")}`);
    return { row, statuses, text: fold(searched.map((part) => part.textContent).join(" ")) };
  });
  const fields = [.../** @type {NodeListOf<HTMLInputElement | HTMLSelectElement>} */ (filters.querySelectorAll("input, select"))];
  const count = /** @type {HTMLOutputElement} */ (filters.querySelector("output"));
  const filter = () => {
    const [search, group, status] = fields.map((field) => remembered(field.id, field.value));
    const words = fold(search).split(/\s+/);
    for (const { row, statuses, text } of rows) {
      const fits = (!group || row.dataset.group === group) && (!status || statuses.includes(status));
      row.hidden = !(fits && words.every((word) => text.includes(word)));
    }
    count.value = (count.dataset.text ?? "").replace("#", String(rows.filter(({ row }) => !row.hidden).length));
    refresh();
  };
  for (const field of fields) {
    field.value = remembered(field.id);
    // What was chosen may be gone after a regrade.
    if (!field.value) field.value = "";
    ["input", "change"].forEach((kind) => field.addEventListener(kind, filter));
  }
  filter();
}

/** @param {HTMLElement} map */
function linkHeatMap(map) {
  const ids = (map.dataset.students ?? "").split("/");
  for (const strip of map.querySelectorAll("svg")) {
    /** @param {MouseEvent} event */
    const studentAt = (event) => {
      const { left, width } = strip.getBoundingClientRect();
      return ids[Math.min(ids.length - 1, Math.floor((event.clientX - left) / width * ids.length))];
    };
    strip.addEventListener("mousemove", (event) => { strip.children[0].textContent = studentAt(event); });
    strip.addEventListener("click", (event) => { location.href = `students/${encodeURIComponent(studentAt(event))}/report.html`; });
  }
}

const stops = [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".stop"))];
const currentStop = () => stops.findLastIndex((stop) => stop.contains(document.activeElement));

/** @param {SubmitEvent} event */
async function decide(event) {
  event.preventDefault();
  const form = /** @type {HTMLFormElement} */ (event.target);
  /** @type {Record<string, unknown>} */
  const decision = Object.fromEntries(new FormData(form, event.submitter));
  if ("accept" in decision) decision.accept = decision.accept === "true";
  if ("score" in decision) decision.score = Number(decision.score);
  if ("students" in decision) decision.students = String(decision.students).split("/");
  // A second key press before the page returns would answer the same question again.
  document.body.inert = true;
  sessionStorage.setItem(location.pathname, String(place));
  const label = event.submitter?.textContent ?? "";
  if (event.submitter?.dataset.busy) event.submitter.textContent = event.submitter.dataset.busy;
  const request = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(decision) };
  const problem = await fetch(`/${location.pathname.split("/")[1]}/${form.dataset.route ?? "decide"}`, request).then((reply) => reply.ok ? "" : reply.text(), String);
  if (!problem) return location.reload();
  document.body.inert = false;
  if (event.submitter) event.submitter.textContent = label;
  Object.assign(/** @type {HTMLElement} */ (document.getElementById("problem")), { textContent: problem, hidden: false });
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (event.key === "Escape") stops[currentStop()]?.focus();
  if (event.target instanceof HTMLInputElement || event.ctrlKey || event.metaKey || event.altKey || event.repeat || document.body.inert) return;
  // By position, so that the keys work with a Greek layout too.
  const key = event.code.replace("Key", "").toLowerCase();
  const step = { j: 1, k: -1 }[key];
  const control = [...stops[currentStop()]?.querySelectorAll("[data-key]") ?? []].find((each) => each.getAttribute("data-key") === key);
  const target = step ? stops[currentStop() + step] : key === "slash" ? document.getElementById("search") : control;
  if (!(target instanceof HTMLElement)) return;
  event.preventDefault();
  if (target instanceof HTMLButtonElement) target.click();
  else target.focus();
}

const [table, filters, showAll] = ["students", "filters", "all-rows"].map((id) => document.getElementById(id));
if (table instanceof HTMLTableElement && filters && showAll) {
  const refresh = limitRows(table, showAll);
  makeSortable(table, refresh);
  makeFilterable(table, filters, refresh);
}
/** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".heat")).forEach(linkHeatMap);

// After a decision, carry on from the same place.
let place = Number(sessionStorage.getItem(location.pathname) ?? 0);
const resumed = stops[Math.min(place, stops.length - 1)];
resumed?.focus({ preventScroll: !resumed.matches(".question") });
document.addEventListener("focusin", () => { place = Math.max(currentStop(), 0); });
document.addEventListener("submit", decide);
document.addEventListener("keydown", onKey);
