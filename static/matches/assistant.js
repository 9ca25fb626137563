// When the calls can be left to the assistant. `orders.js` disables the buttons themselves, for its own reasons.

import { phase } from "./call_panel.js";
import { $, on } from "./page.js";

function refresh() {
  $("#play-on").parentElement.disabled = phase() !== "calling";
  $("#simulate fieldset").disabled = phase() === "assisted";
}

if ($("#assistant")) on("calls", refresh);
