// Installs the service worker, and says how offline use stands.

const STATES = {
  saving: ["Saving for offline…", "The app is being saved on this device. Stay online a moment more."],
  ready: [
    "✓ Ready offline",
    "The app is saved on this device, and works with no network. To keep it for good, install it: " +
      "Share, then Add to Home Screen on an iPad or iPhone; Install in the browser’s menu elsewhere.",
  ],
  update: [
    "✓ Update ready",
    "A new version is saved on this device. It takes over at the next start or reload, and your " +
      "game carries on where it is.",
  ],
  insecure: [
    "Offline needs HTTPS",
    "This page came over plain HTTP, and browsers allow offline use, and keeping the screen awake, " +
      "only over HTTPS. Everything else works while the server can be reached.",
  ],
  unsupported: [
    "Online only",
    "This browser doesn’t allow offline use here, as in some private windows. Everything else works.",
  ],
  failed: [
    "Not saved offline",
    "The app couldn’t be saved on this device: the connection dropped, or storage is full or " +
      "blocked. Reload to try again.",
  ],
};

const byId = (id) => document.getElementById(id);

function show(state) {
  const button = byId("offline-status");
  [button.textContent, byId("offline-text").textContent] = STATES[state];
  button.dataset.state = state;
  button.hidden = false;
  byId("offline-reload").hidden = !["update", "failed"].includes(state);
}

function statusFrom(worker) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage("status", [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
}

let latestReport = 0;

async function report({ installing, waiting, active }) {
  const thisReport = ++latestReport;
  const state = active ? await statusFrom(active) : installing || waiting ? "saving" : "failed";
  if (thisReport === latestReport) show(state);
}

async function install() {
  if (!isSecureContext) return show("insecure");
  if (!navigator.serviceWorker) return show("unsupported");
  try {
    const registration = await navigator.serviceWorker.register("service-worker.js");
    registration.onupdatefound = () => {
      const arriving = registration.installing ?? registration.waiting;
      if (arriving) arriving.onstatechange = () => report(registration);
      report(registration);
    };
    registration.onupdatefound();
    // With no network there is just no update.
    if (registration.active) registration.update().catch(() => {});
  } catch (error) {
    console.warn(error);
    show("failed");
  }
}

// Not before the table is up: saving would compete with start-up.
addEventListener("blackjack:ready", () => {
  install();
  addEventListener("online", install);
  addEventListener("visibilitychange", () => document.hidden || install());
});
