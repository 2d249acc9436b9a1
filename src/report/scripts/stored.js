// What is typed and not yet saved stays in the browser, so that it outlasts a reload or a restart of the server.

import { shownAddress } from "./page.js";

/** The address's first part is a token that changes at each start. @param {string} kind */
const prefix = (kind) => `${kind} ${document.title} ${shownAddress().pathname.split("/").slice(2).join("/")} `;

/** @param {string} kind @param {string} name @param {unknown} value */
export const store = (kind, name, value) => localStorage.setItem(prefix(kind) + name, JSON.stringify(value));

/** @param {string} kind @param {string} name */
export const forget = (kind, name) => localStorage.removeItem(prefix(kind) + name);

/** @param {string} kind @param {string} name */
export const recall = (kind, name) => JSON.parse(localStorage.getItem(prefix(kind) + name) ?? "null");

/** All of this page's. @param {string} kind */
export function recallAll(kind) {
  const names = Object.keys(localStorage).filter((name) => name.startsWith(prefix(kind)));
  return names.map((name) => JSON.parse(localStorage.getItem(name) ?? "null"));
}
