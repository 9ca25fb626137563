// The button that turns notifications on. The browser is asked for permission only when it is pressed.

import { registerWorker } from "./service_worker_registration.js";

const REASONS = {
  http: "Notifications need HTTPS, and this server is on plain HTTP.",
  install: "For notifications on an iPhone or iPad, press Share and Add to Home Screen, and open the game from there.",
  browser: "This browser can’t show notifications from the game.",
  blocked: "Notifications are blocked for this site. You can allow them in the browser’s settings.",
  unanswered: "Notifications are still off, because the browser wasn’t given permission.",
  failed: "Notifications couldn’t be turned on. Check your connection, and try again.",
};
const offer = document.querySelector(".push-offer");
const [button, status, done] = ["button", "[role=status]", "[data-done]"].map((part) => offer.querySelector(part));

function obstacle() {
  if (!isSecureContext) return REASONS.http;
  // Only iOS has `standalone`, and it has no push outside an installed app.
  if (!("PushManager" in window && "serviceWorker" in navigator)) return navigator.standalone === false ? REASONS.install : REASONS.browser;
  return Notification.permission === "denied" ? REASONS.blocked : "";
}

// Resolves to the reason why it didn't work, or to nothing.
async function turnOn() {
  // This comes first, because Safari asks only in direct answer to a tap.
  if ((await Notification.requestPermission()) !== "granted") return obstacle() || REASONS.unanswered;
  await registerWorker();
  const { pushManager } = await navigator.serviceWorker.ready;
  // An old subscription may be one that its service has ended, or may be for another key.
  await (await pushManager.getSubscription())?.unsubscribe();
  const subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: offer.dataset.key });
  const { endpoint, keys } = subscription.toJSON();
  const body = new URLSearchParams({ endpoint, ...keys });
  const response = await fetch(offer.dataset.url, { method: "POST", headers: { "X-CSRFToken": offer.dataset.token }, body });
  if (response.ok) return "";
  return response.headers.get("Content-Type")?.startsWith("text/plain") ? response.text() : REASONS.failed;
}

button.addEventListener("click", async () => {
  button.disabled = true;
  const reason = await turnOn().catch(() => REASONS.failed);
  Object.assign(button, { disabled: false, hidden: !reason || Boolean(obstacle()) });
  status.textContent = reason;
  done.hidden = Boolean(reason);
  (reason ? button : done).focus();
  // That page has the choice of kinds to show now.
  if (!reason && done.querySelector("a").pathname === location.pathname) location.reload();
});

status.textContent = obstacle();
button.hidden = Boolean(obstacle());
offer.hidden = false;
