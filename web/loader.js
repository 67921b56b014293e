// Shows how far loading has got, and reports every error of the game's that nothing else caught.

import "./controls.js";
import "./storage.js";
import "./database.js";
import "./device.js";
import "./motion.js";
import "./soon.js";
import "./sounds.js";
import { watchDownloads } from "./downloads.js";
import { keepEarlyDeal } from "./early-deal.js";
import { loadFeatures } from "./features.js";
import { startPyScript } from "./pyscript.js";

const STALL_SECONDS = 20;
const DOWNLOAD_SHARE = 0.7;
const REPAINT_SECONDS = 0.4;
const SCRIPT_FOLDERS = ["./", "../vendor/"].map((path) => new URL(path, import.meta.url).href);

const progress = document.getElementById("loading-progress");

let latest = { share: 0, text: "" };
let repaintTimer;
let stallTimer;
let appIsListening = false;

// Each repaint takes time away from loading, so a quick load gets by with few.
function advance(share, text) {
  latest = { share: Math.max(latest.share, share), text };
  repaintTimer ??= setTimeout(showProgress, REPAINT_SECONDS * 1000);
  clearTimeout(stallTimer);
  stallTimer = setTimeout(
    () => pageStatus.say("Loading has stalled. Check your connection, then try again.", true),
    STALL_SECONDS * 1000,
  );
}

function showProgress() {
  repaintTimer = undefined;
  progress.value = latest.share;
  pageStatus.say(latest.text, false);
}

function downloaded(share) {
  advance(DOWNLOAD_SHARE * share, share < 1 ? "Downloading the table…" : "Starting Python…");
}

function showTable() {
  clearTimeout(repaintTimer);
  clearTimeout(stallTimer);
  latest = { share: 1, text: "" };
  showProgress();
  document.body.classList.remove("loading");
}

// An exception in Python reaches JavaScript through whichever callback was running.
function report(error) {
  console.error(error);
  if (!appIsListening) return pageStatus.failToLoad();
  showTable();
  document.getElementById("fault-details").textContent = error?.message ?? String(error);
  const dialog = document.getElementById("fault");
  if (!dialog.open) dialog.showModal();
}

// Extensions, and some browsers, run scripts of their own in the page, and those throw too.
function reportIfOwn(error, file = "") {
  const trace = `${file} ${error?.stack}`;
  if (SCRIPT_FOLDERS.some((folder) => trace.includes(folder))) report(error);
}

// Ahead of the deal, so that no card lands blank, and a few at a time, so that no tap has to wait.
const faces = [];
async function fetchCardFaces() {
  for (const rank of "A23456789TJQK") {
    const suits = [..."SHDC"].map((suit) => Object.assign(new Image(), { src: `cards/${rank}${suit}.svg` }));
    faces.push(...suits);
    await Promise.allSettled(suits.map((face) => face.decode()));
  }
}

function reportMissingPart(cause) {
  if (!document.body.classList.contains("loading")) {
    return report(new Error("Part of the game didn’t load. Check your connection, then reload.", { cause }));
  }
  console.error(cause);
  pageStatus.failToLoad();
}

// For Python, which can't wait for a promise. A kit is a script that only some pages need.
window.withKit = (name, use) => {
  import(`./${name}.js`).then(use, reportMissingPart).catch(report);
};
window.withFeatures = (use) => void loadFeatures().then(use, reportMissingPart).catch(report);

function start() {
  addEventListener("error", (event) => reportIfOwn(event.error ?? event.message, event.filename));
  addEventListener("unhandledrejection", (event) => reportIfOwn(event.reason));
  addEventListener("blackjack:listening", () => (appIsListening = true));
  addEventListener("blackjack:ready", showTable);
  addEventListener("blackjack:ready", fetchCardFaces);
  // If this fails, nobody is told until a page needs them and a second try fails too.
  addEventListener("blackjack:ready", () => loadFeatures().catch(console.warn));
  keepEarlyDeal();

  addEventListener("blackjack:listening", watchDownloads(downloaded, report));
  startPyScript(() => advance(0.9, "Shuffling…"), report).catch(report);
}

// status.js retries every download but its own.
if (!window.pageStatus) await import("./status.js");
if (!pageStatus.hasFailed()) start();
