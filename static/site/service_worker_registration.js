// Every page installs the service worker, which shows the offline page and notifications.

export const registerWorker = () => navigator.serviceWorker.register("/service-worker.js");

// Plain HTTP and some private windows have no service workers. The game works the same without one.
if ("serviceWorker" in navigator) addEventListener("load", () => registerWorker().catch(() => {}));
