/** In another site's page there may be no cookies, so the player's token is kept here and sent in forms. */

import { byId } from "../web/dom.js";
import { load, save } from "../web/storage.js";

const form = /** @type {HTMLFormElement} */ (byId("keep-token"));
const field = /** @type {HTMLInputElement} */ (form.elements.namedItem("player"));

if (field.value) save("localStorage", "embedded-player", field.value);
else if ("asks" in form.dataset) {
  field.value = load("localStorage", "embedded-player", "");
  if (field.value) form.submit();
}
