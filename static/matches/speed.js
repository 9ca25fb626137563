// How fast a turn plays out. The countdown allows for normal speed, so a match that has one offers none slower.

import { $ } from "./page.js";
import { recall, remember } from "../site/storage.js";

const select = $("#speed");
const chosen = recall("speed", "1");
if ([...select.options].some(({ value }) => value === chosen)) select.value = chosen;
select.addEventListener("change", () => remember("speed", select.value));

export const speed = () => Number(select.value);
