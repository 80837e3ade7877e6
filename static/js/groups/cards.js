import { byId } from "../web/dom.js";

byId("print").addEventListener("click", () => window.print());
