/** Keeps each element that has `data-refresh` and an id as the server would draw it now. */

import { showLocalTimes } from "./times.js";

const EVERY_MS = 4000;

async function refresh() {
  const answer = await fetch(location.href);
  if (!answer.ok) return;
  const page = new DOMParser().parseFromString(await answer.text(), "text/html");
  showLocalTimes(page);
  for (const shown of document.querySelectorAll("[data-refresh]")) {
    const fresh = page.getElementById(shown.id);
    // The visitor has lost their place on this page, as when their PIN is reset.
    if (!fresh) return location.reload();
    if (gist(fresh) !== gist(shown)) shown.replaceChildren(...fresh.childNodes);
  }
}

/** Its markup will not do, since a form's CSRF token differs each time. @param {Element} element */
const gist = (element) =>
  [
    element.textContent,
    ...[...element.querySelectorAll("a")].map((link) => link.getAttribute("href")),
  ].join();

export function keepFresh() {
  if (!document.querySelector("[data-refresh]")) return;
  setTimeout(async () => {
    // While the network is down, it tries again at the next turn.
    if (!document.hidden) await refresh().catch(() => {});
    keepFresh();
  }, EVERY_MS);
}
