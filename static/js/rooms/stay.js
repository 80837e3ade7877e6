/** Keeps a seat connected from another page, so that a host who is choosing a game is not taken to have left. */

import { byId } from "../web/dom.js";
import { Connection } from "./connection.js";

const { code = "", token } = byId("stay").dataset;
new Connection({ code, token }, { message() {}, status() {} });
