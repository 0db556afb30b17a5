// Registers the service worker, has it mend the offline copy, and offers updates.

const workers = navigator.serviceWorker;
const byId = (id) => document.getElementById(id);

// True if the copy is whole. Rules pages have no sign to show.
async function mend() {
  const { active } = await workers.ready;
  const { port1, port2 } = new MessageChannel();
  active.postMessage("mend", [port2]);
  const { data: whole } = await new Promise((answered) => (port1.onmessage = answered));
  if (whole) document.documentElement.classList.remove("online-only");
  byId("offline")?.toggleAttribute("hidden", !whole);
  return whole;
}

function offerUpdates(registration) {
  const offer = () => (byId("update").hidden = !(registration.waiting && workers.controller));
  const watch = () => registration.installing?.addEventListener("statechange", offer);
  registration.addEventListener("updatefound", watch);
  watch();
  offer();
  byId("update-now").onclick = () => registration.waiting?.postMessage("now");
}

export async function keepOffline(root) {
  let controlled = workers.controller;
  workers.addEventListener("controllerchange", () => {
    // The old release's files are gone now. The game is saved, so carry on in the new one.
    if (controlled) location.reload();
    controlled = true;
  });
  let registration;
  async function check() {
    // Registering again also retries a first install that failed.
    const latest = await workers.register(new URL("sw.js", root));
    if (latest !== registration && byId("update")) offerUpdates(latest);
    if (registration) latest.update().catch(() => {}); // an installed app can stay open for weeks
    registration = latest;
    return mend();
  }
  const checkAgain = () => document.hidden || check().catch(() => {});
  addEventListener("online", checkAgain);
  document.addEventListener("visibilitychange", checkAgain);
  return check();
}
