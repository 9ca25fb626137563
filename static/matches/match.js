// The match page. Each module listens for the frames that `frame_queue.js` puts on the page.

import { drawPositions } from "./frame_queue.js";
import "./full_time.js";
import "./alerts.js";
import "./auto_menu.js";
import "./check_dice.js";
import "./countdown.js";
import "./half_time.js";
import "./highlight_buttons.js";
import "./hints.js";
import "./preset_messages.js";
import "./one_device.js";
import "./commands.js";
import "./call_preview.js";
import "./return_from_absence.js";
import "./shortcuts.js";
import "./missed_commentary.js";
import "./tabs.js";
import "./team_sheets.js";
import "./bench_prompt.js";
import { emit } from "./page.js";

drawPositions();
emit("shown", { whole: true, first: true });
