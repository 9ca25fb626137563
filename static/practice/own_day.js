// A browser's first request can't name its time zone, so the server may have shown it another zone's day.

import { zoneIsNews } from "../site/dates.js";

const { today, now } = document.querySelector("#challenge").dataset;
const serversTime = new Date(now);
const ownDay = new Date(serversTime - serversTime.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);

if (zoneIsNews && ownDay !== today) location.reload();
