// The service worker shows notifications, and a plain page when the server can't be reached.
// It stores only that page and its style sheet, so it can't serve a stale script or keep anything private.

const { version, page, styles, icon } = {{ settings|safe }};

async function storeOfflinePage() {
  const cache = await caches.open(version);
  await cache.addAll([page, styles].map((url) => new Request(url, { cache: "reload", credentials: "omit" })));
  await self.skipWaiting();
}

async function dropOlderVersions() {
  const older = (await caches.keys()).filter((name) => name !== version);
  await Promise.all(older.map((name) => caches.delete(name)));
}

async function fetchOrStored(request, stored) {
  try {
    return await fetch(request);
  } catch {
    return (await caches.match(stored)) ?? Response.error();
  }
}

async function openPage(path) {
  const { href } = new URL(path, location.origin);
  const windows = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const open = windows.find(({ url }) => url === href);
  await (open ? open.focus() : self.clients.openWindow(href));
}

self.addEventListener("install", (event) => event.waitUntil(storeOfflinePage()));
self.addEventListener("activate", (event) => event.waitUntil(dropOlderVersions()));

// Any other request, such as a form or a script, is left to the browser.
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  if (request.mode === "navigate") event.respondWith(fetchOrStored(request, page));
  else if (new URL(request.url).pathname === styles) event.respondWith(fetchOrStored(request, styles));
});

// Every message is shown. Safari ends a subscription whose messages aren't, so the server does the skipping.
self.addEventListener("push", (event) => {
  const { body, url, tag } = event.data.json();
  event.waitUntil(self.registration.showNotification("Rugby Sevens", { body, tag, icon, data: url }));
});

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openPage(event.notification.data));
});
