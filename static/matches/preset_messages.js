// The menu of preset messages.

import { $ } from "./page.js";
import { popUpMenu } from "./pop_up_menu.js";

if ($("#show-presets")) popUpMenu($("#show-presets"), $("#presets"));
