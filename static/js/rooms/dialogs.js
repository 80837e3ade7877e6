/** Opens and closes `<dialog>`. Before Safari 15.4 it is a plain element, which the style sheet shows while `open`. */

/** @param {HTMLDialogElement} dialog @returns {Promise<string>} The value of the button that closed it. */
export function openDialog(dialog) {
  dialog.returnValue = "";
  for (const form of dialog.querySelectorAll("form")) {
    form.onsubmit = (event) => event.preventDefault();
    for (const button of form.querySelectorAll("button"))
      button.onclick = () => closeDialog(dialog, button.value);
  }
  if (dialog.showModal) dialog.showModal();
  else dialog.toggleAttribute("open", true);
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue), { once: true });
  });
}

/** @param {HTMLDialogElement} dialog */
export function closeDialog(dialog, value = "") {
  if (!dialog.hasAttribute("open")) return;
  if (dialog.close) return dialog.close(value);
  dialog.returnValue = value;
  dialog.removeAttribute("open");
  dialog.dispatchEvent(new Event("close"));
}
