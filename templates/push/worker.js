// Shows a call to a table. Each page that asks for calls registers this with itself as the scope,
// so the phone knows which page to open, and the server need not keep an entry's secret link.

addEventListener("install", () => skipWaiting());
addEventListener("push", (event) => event.waitUntil(show(event.data.json())));

addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openThePage());
});

async function show({ title, body, id, timestamp }) {
  // A push whose answer was lost is sent again, and must not buzz again.
  const shown = await registration.getNotifications();
  await registration.showNotification(title, {
    body,
    timestamp,
    data: id,
    tag: registration.scope,
    renotify: !shown.some(({ data }) => data === id),
    icon: "{% static 'web/icon.svg' %}",
    vibrate: [300, 150, 300, 150, 600],
  });
}

async function openThePage() {
  const tabs = await clients.matchAll({ type: "window", includeUncontrolled: true });
  const open = tabs.find(({ url }) => url.startsWith(registration.scope));
  return open ? open.focus() : clients.openWindow(registration.scope);
}
