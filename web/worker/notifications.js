// A notification's tag is the route that it leads to.

// The rules pages are in the worker's scope too.
const isGame = ({ url }) => url.split(/[?#]/)[0].replace(/index\.html$/, "") === registration.scope;

export async function openNotification(notification) {
  notification.close();
  const route = notification.tag;
  // The one that was last in front comes first.
  const tabs = (await clients.matchAll({ type: "window", includeUncontrolled: true })).filter(isGame);
  const tab = tabs.find(({ url }) => url.endsWith(`#${route}`)) ?? tabs[0];
  if (!tab) return clients.openWindow(`${registration.scope}#${route}`);
  // The page changes its own address, which spares it a reload.
  tab.postMessage({ route });
  return tab.focus();
}
