/** Tells of trouble: with the connection, or with something that the server refused. */

import { byId, setText } from "../web/dom.js";

/** @import { Status } from "./connection.js" */

const ERROR_MS = 10_000;
let errorTimer = 0;

/** @param {Status} status */
export function showConnection(status) {
  byId("room").dataset.connection = status;
  for (const notice of document.querySelectorAll("[data-connection-is]")) {
    notice.toggleAttribute("hidden", notice.getAttribute("data-connection-is") !== status);
  }
  if (["revoked", "removed", "closed"].includes(status)) {
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    byId("room-body").hidden = true;
    byId("joining").hidden = true;
    delete document.body.dataset.live;
    showError("");
  }
}

/** An open dialog covers the page, so it has a place of its own for this. @param {string} detail */
export function showError(detail) {
  const target = document.querySelector("dialog[open] .room-error") ?? byId("room-error");
  for (const notice of document.querySelectorAll(".room-error"))
    setText(notice, notice === target ? detail : "");
  clearTimeout(errorTimer);
  if (detail) errorTimer = setTimeout(() => showError(""), ERROR_MS);
}
