// What the page says while Python loads, and when something fails.
// Written in old JavaScript, so that a browser too old for the game can still be told so.
var pageStatus = (function () {
  "use strict";

  var failed = false;

  function byId(id) {
    return document.getElementById(id);
  }

  function say(text, offerRetry) {
    if (failed || byId("loading-text").textContent === text) return;
    byId("loading-text").textContent = text;
    byId("loading-retry").hidden = !offerRetry;
  }

  function fail(text, offerRetry) {
    say(text, offerRetry);
    byId("loading-progress").hidden = true;
    failed = true;
  }

  function failToLoad() {
    fail("The game couldn’t be loaded. Check your connection, then try again.", true);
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

  // A script that fails to arrive can't report that itself.
  document.addEventListener(
    "error",
    function (event) {
      if (event.target.tagName === "SCRIPT") failToLoad();
    },
    true
  );

  if (location.protocol === "file:") {
    fail("Browsers won’t run this page from a file. Serve its folder from a web server.", false);
  } else if (!isModern()) {
    fail(
      "This browser is too old for the game, or has WebAssembly turned off. " +
        "Use a current Chrome, Edge or Firefox, or Safari 16.4 or later.",
      false
    );
  }

  return {
    say: say,
    failToLoad: failToLoad,
    hasFailed: function () {
      return failed;
    }
  };
})();
