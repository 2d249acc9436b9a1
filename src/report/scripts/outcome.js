// The bar at the foot of the page. It shows what is being saved, confirms it, or says why it was not saved.

const bar = /** @type {HTMLElement} */ (document.getElementById("outcome"));

/** One of the sentences that the page holds in its own language. @param {string} name */
export const say = (name) => bar.dataset[name] ?? "";

/** @typedef {{ label: string, key?: string, act?: () => void }} Action */
/** @typedef {"saved" | "saving" | "warning" | "problem"} Tone */

const state = {
  /** The labels of what is not saved yet. @type {string[]} */
  waiting: [],
  /** These stay until they are closed, or their form is sent again. @type {{ lines: string[], form?: string }[]} */
  problems: [],
  /** @type {{ tone: Tone, lines: string[], actions: Action[] } | null} */
  question: null,
  /** @type {string[]} */
  lines: [],
  /** @type {string[]} */
  warnings: [],
  /** @type {Action[]} */
  undo: [],
};

/** @param {Tone} tone @param {string[]} lines @param {Action[]} actions */
function show(tone, lines, actions) {
  const paragraphs = lines.map((textContent) => Object.assign(document.createElement("p"), { textContent }));
  const buttons = actions.map(({ label, key, act }) => {
    const button = Object.assign(document.createElement("button"), { textContent: label, onclick: act });
    if (key) button.dataset.key = key;
    return button;
  });
  bar.replaceChildren(...paragraphs, ...(lines.length ? buttons : []));
  Object.assign(bar, { className: tone, hidden: !lines.length });
}

function draw() {
  const { waiting, problems, question, lines, warnings, undo } = state;
  const listed = (/** @type {string} */ heading) => waiting.length ? [`${say(heading)} ${waiting.join(" · ")}`] : [];
  const close = { label: say("close"), key: "x", act: () => change({ problems: [] }) };
  if (question) show(question.tone, [...question.lines, ...listed("unsaved")], question.actions);
  else if (problems.length) show("problem", [...problems.flatMap((it) => it.lines), ...listed("saving")], [close]);
  else if (waiting.length) show("saving", listed("saving"), undo);
  else show(warnings.length ? "warning" : "saved", [...lines, ...warnings], undo);
}

/** @param {Partial<typeof state>} news */
function change(news) {
  Object.assign(state, news);
  draw();
}

export const report = {
  hasProblems: () => state.problems.length > 0,
  begin: () => change({ lines: [], warnings: [] }),
  /** @param {string[]} waiting */
  waiting: (waiting) => change({ waiting }),
  /** @param {string} line */
  note: (line) => change({ lines: [line], warnings: [] }),
  /** @param {string[]} lines @param {string[]} warnings */
  saved(lines, warnings) {
    change({ lines: [`${say("saved")} ${lines.join(" ")}`], warnings: [...new Set([...state.warnings, ...warnings])] });
  },
  /** @param {string[]} lines @param {string} [form] its key */
  problem: (lines, form) => change({ problems: [...state.problems, { lines, form }] }),
  /** @param {string} form its key */
  dropProblemsOf: (form) => change({ problems: state.problems.filter((problem) => problem.form !== form) }),
  /** @param {(() => void) | null} act */
  offerUndo: (act) => change({ undo: act ? [{ label: say("undo"), key: "u", act }] : [] }),
  /**
   * Gives the place of the choice that is pressed, or -1 after `patience` milliseconds.
   * @param {Tone} tone @param {string[]} lines @param {Action[]} choices @param {number} [patience]
   * @returns {Promise<number>}
   */
  ask(tone, lines, choices, patience) {
    return new Promise((resolve) => {
      const end = (/** @type {number} */ place) => {
        clearTimeout(timer);
        change({ question: null });
        resolve(place);
      };
      const timer = patience ? setTimeout(end, patience, -1) : undefined;
      change({ question: { tone, lines, actions: choices.map((choice, place) => ({ ...choice, act: () => end(place) })) } });
    });
  },
};
