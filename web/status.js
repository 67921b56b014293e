// What the page says while Python loads, and when something fails.
// Written in old JavaScript, so that a browser too old for the game can still be told so.
window.pageStatus = (function () {
  "use strict";

  var RETRY_SECONDS = [0.25, 2];
  var RETRIES_KEY = "blackjack-coach:load-retries";

  var failed = false;
  var retrying = false;
  var retryTimer;

  function byId(id) {
    return document.getElementById(id);
  }

  function say(text, offerRetry) {
    if (failed || retrying || byId("loading-text").textContent === text) return;
    byId("loading-text").textContent = text;
    byId("loading-retry").hidden = !offerRetry;
  }

  function fail(text, offerRetry) {
    say(text, offerRetry);
    byId("loading-progress").hidden = true;
    failed = true;
    dispatchEvent(new Event("blackjack:failed"));
  }

  // The count has to outlast a reload. Without storage it can't, so there are no retries.
  function nextRetrySeconds() {
    try {
      var retries = Number(sessionStorage.getItem(RETRIES_KEY));
      sessionStorage.setItem(RETRIES_KEY, retries + 1);
      return RETRY_SECONDS[retries];
    } catch (error) {
      return undefined;
    }
  }

  function forgetRetries() {
    clearTimeout(retryTimer);
    try {
      sessionStorage.removeItem(RETRIES_KEY);
    } catch (error) {
      // Then none were counted.
    }
  }

  // Only if the host answers: otherwise the browser's error page would replace this one.
  function reloadIfReachable() {
    fetch(location.pathname, { cache: "no-store" }).then(
      function () {
        if (document.body.classList.contains("loading")) location.reload();
      },
      function () {
        retrying = false;
        failToLoad();
      }
    );
  }

  // A browser remembers a module that failed until the page is reloaded, so a retry is a reload.
  // The files that did arrive are in its cache.
  function failToLoad() {
    if (failed || retrying) return;
    var seconds = nextRetrySeconds();
    if (seconds) {
      say("Something didn’t load. Trying again…", false);
      retrying = true;
      retryTimer = setTimeout(reloadIfReachable, seconds * 1000);
    } else {
      forgetRetries();
      fail("The game couldn’t be loaded. Check your connection, then try again.", true);
    }
  }

  // Its error event comes before this script runs.
  function hasStyleSheet() {
    try {
      return document.querySelector('link[rel="stylesheet"][href^="web/"]').sheet.cssRules.length > 0;
    } catch (error) {
      return false;
    }
  }

  function isModern() {
    try {
      // Look-behind came with Safari 16.4, which is also the oldest that Pyodide supports.
      new RegExp("(?<=a)b");
      return Boolean(WebAssembly.Tag) && CSS.supports("container-type: size");
    } catch (error) {
      return false;
    }
  }

  document.addEventListener("click", function (event) {
    if (event.target.hasAttribute("data-reloads")) location.reload();
  });

  // A script that fails to arrive can't report that itself. Extensions add scripts too.
  document.addEventListener(
    "error",
    function (event) {
      var script = event.target;
      if (script.tagName === "SCRIPT" && /^(web|vendor)\//.test(script.getAttribute("src"))) failToLoad();
    },
    true
  );

  addEventListener("blackjack:ready", forgetRetries);

  if (location.protocol === "file:") {
    fail("Browsers won’t run this page from a file. Serve its folder from a web server.", false);
  } else if (!isModern()) {
    fail(
      "This browser is too old for the game, or has WebAssembly turned off. " +
        "Use a current Chrome, Edge or Firefox, or Safari 16.4 or later.",
      false
    );
  } else if (!hasStyleSheet()) {
    failToLoad();
  }

  return {
    say: say,
    failToLoad: failToLoad,
    hasFailed: function () {
      return failed || retrying;
    }
  };
})();
