/** Shows that a worksheet is being made. A download never reloads the page, so its spinner stops by itself. */

const DOWNLOAD_MS = 2500;

document.getElementById("worksheet")?.addEventListener("submit", ({ submitter }) => {
  submitter?.setAttribute("aria-busy", "true");
  const stop = () => submitter?.removeAttribute("aria-busy");
  if (submitter?.getAttribute("name") === "format") setTimeout(stop, DOWNLOAD_MS);
  window.addEventListener("blur", stop, { once: true });
  window.addEventListener("pageshow", stop, { once: true });
});
