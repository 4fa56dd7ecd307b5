from playwright.sync_api import expect

# Chromium's headless shell shows no notifications, so these stand in for the system's.
SYSTEM = """if (location.host) {
  window.badges = [];
  window.shown = new Map();
  navigator.setAppBadge = navigator.clearAppBadge = async (count = 0) => {
    badges.push(count);
    throw new DOMException("Not installed", "NotAllowedError");
  };
  window.Notification = {permission: "granted"};
  Object.assign(ServiceWorkerRegistration.prototype, {
    showNotification: async (title, {tag, body}) => shown.set(tag, [title, body]),
    getNotifications: async ({tag}) => [{close: () => shown.delete(tag)}],
  });
}"""
ALERT = """() => {
  const alerts = escobaShell.turnAlerts;
  alerts.showTurns(2, "(2) Your turn");
  alerts.notify("friends", "Your turn", "Luis has played");
  alerts.withdraw("friends");
  alerts.notify("ladder", "Your turn", "Ana has played");
}"""
TAP = """() => {
  const notification = {tag: "ladder", close() {}};
  // Only a real tap may focus a tab.
  const waitUntil = (work) => work.catch(() => {});
  dispatchEvent(Object.assign(new Event("notificationclick"), {notification, waitUntil}));
}"""


def test_turns_show_in_the_title_the_badge_and_a_notification_that_leads_to_its_route(visitor):
    player = visitor(worker=True, script=SYSTEM).open("")
    page, usual = player.page, player.page.title()
    page.evaluate(ALERT)
    page.wait_for_function("() => shown.has('ladder')")
    assert page.evaluate("[...shown]") == [["ladder", ["Your turn", "Ana has played"]]]
    assert page.title() == "(2) Your turn"
    page.evaluate("escobaShell.turnAlerts.showTurns(0, '')")
    assert (page.title(), page.evaluate("badges.slice(-2)")) == (usual, [2, 0])
    page.context.service_workers[0].evaluate(TAP)
    expect(page).to_have_url(player.url + "#ladder")
