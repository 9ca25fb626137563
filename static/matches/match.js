// The match page. Each module listens for the frames that `frame_queue.js` puts on the page.

import { drawPositions } from "./frame_queue.js";
import "./aftermath.js";
import "./alerts.js";
import "./assistant.js";
import "./check_dice.js";
import "./countdown.js";
import "./half_time.js";
import "./hints.js";
import "./messages.js";
import "./orders.js";
import "./pointing.js";
import "./returning.js";
import "./shortcuts.js";
import "./missed_commentary.js";
import "./tabs.js";
import "./team_sheets.js";
import "./tiring.js";
import { emit } from "./page.js";

drawPositions();
emit("shown", { whole: true, first: true });
