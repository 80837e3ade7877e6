/** The tile race's options: only those that apply to the chosen puzzle are shown. */

function showWhatApplies() {
  for (const form of document.querySelectorAll(".tiles-form")) {
    const fresh = form.querySelector("optgroup:first-child > :checked");
    const own = form.querySelector('[value="own"]:checked');
    form.querySelector(".for-fresh-puzzles")?.toggleAttribute("hidden", !fresh);
    form.querySelector(".for-own-puzzles")?.toggleAttribute("hidden", !own);
  }
}

showWhatApplies();
document.addEventListener("change", showWhatApplies);
window.addEventListener("pageshow", showWhatApplies);
