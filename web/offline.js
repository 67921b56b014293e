// Installs the service worker, and tells Python how offline use stands.

const show = (state) => dispatchEvent(new CustomEvent("blackjack:offline", { detail: state }));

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
