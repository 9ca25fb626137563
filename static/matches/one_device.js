// For two on one device. A page is made for one side, so it is loaded again when the other takes the device.

import { $, on, ownSide } from "./page.js";

on("shown", () => {
  const { deviceWith } = $("#status").dataset;
  if (deviceWith && Number(deviceWith) !== ownSide) location.reload();
});
