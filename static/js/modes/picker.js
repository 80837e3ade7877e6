/** Shows the options of the chosen game. The others' are disabled, so they are neither checked nor sent. */

function showChosen() {
  const chosen = document.querySelector(".game-picker :checked")?.getAttribute("value");
  for (const options of document.querySelectorAll("[data-options-of]")) {
    const other = options.getAttribute("data-options-of") !== chosen;
    options.toggleAttribute("hidden", other);
    options.toggleAttribute("disabled", other);
  }
}

document.querySelector(".game-picker")?.addEventListener("change", showChosen);
// Going back to the page restores the choice without a change event.
window.addEventListener("pageshow", showChosen);
