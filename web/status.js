"use strict";

// Says that the lab is loading, or why it cannot start. This file keeps to ES5,
// so that it runs in browsers too old to parse the other scripts.
var labStatus = (function () {
  var failure = ""; // the key of the message that is shown
  var blocked = ""; // the first directive of a content security policy that refused something
  var chinese = /^zh-(hant|tw|hk|mo)/i.test(navigator.language) ? "zh-Hant" : "zh-Hans";
  var language = /^zh\b/i.test(navigator.language) ? chinese : "en";

  /** @param {string} id */
  function byId(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
  }

  /**
   * @param {string} key
   * @param {string} [detail] fills the message's {1}
   */
  function say(key, detail) {
    var text = window.perceptronBuild ? window.perceptronBuild.messages[language][key].split("{1}").join(detail) : "";
    byId("status").hidden = false;
    byId("no-script").hidden = true;
    byId("not-built").hidden = Boolean(window.perceptronBuild);
    byId("status-progress").hidden = key !== "page.loading";
    byId("status-text").lang = language;
    byId("status-text").textContent = text;
    return text || byId("not-built").innerText;
  }

  /**
   * Shows a failure, and returns it for perceptronLab.ready.
   * @param {string} key
   * @param {string} [detail]
   */
  function fail(key, detail) {
    failure = key;
    var unexplained = key === "page.cannot_start" || key === "page.incomplete";
    return new Error(unexplained && blocked ? say("page.policy", blocked) : say(key, detail));
  }

  /** Returns the features that the lab needs and the browser has not. */
  function lacking() {
    var css = "CSS" in window;
    /** @type {Record<string, unknown>} */
    var features = {
      DecompressionStream: window.DecompressionStream,
      inert: "inert" in document.documentElement,
      "container-type": css && CSS.supports("container-type", "size"),
      dvh: css && CSS.supports("height", "1dvh"),
    };
    return Object.keys(features).filter(function (name) {
      return !features[name];
    });
  }

  /** Returns why the lab cannot start, if that can be told before its module is fetched. */
  function obstacle() {
    if (!window.perceptronBuild) return fail("page.incomplete");
    if (lacking().length) return fail("page.old_browser", lacking().join(", "));
    if (!window.WebAssembly) return fail("page.no_wasm");
    try {
      new WebAssembly.Module(new Uint8Array([0, 0x61, 0x73, 0x6d, 1, 0, 0, 0])); // an empty module, which only a policy refuses
    } catch (refusal) {
      return fail("page.policy", "script-src 'wasm-unsafe-eval'");
    }
    if (getComputedStyle(byId("figures")).position === "static") return fail("page.incomplete"); // no style sheet
  }

  document.documentElement.setAttribute("data-scripted", "");
  // A violation is reported some time after the failure that it causes.
  document.addEventListener("securitypolicyviolation", function (event) {
    if (blocked || event.disposition !== "enforce" || event.effectiveDirective === "img-src") return;
    blocked = event.effectiveDirective.replace(/-(elem|attr)$/, "");
    if (failure === "page.cannot_start" || failure === "page.incomplete") fail(failure);
  });
  // The loader makes perceptronLab, unless this browser could not parse it.
  document.addEventListener("DOMContentLoaded", function () {
    if (!window.perceptronLab && !obstacle()) fail("page.incomplete");
  });

  return { byId: byId, language: language, say: say, fail: fail, obstacle: obstacle };
})();
