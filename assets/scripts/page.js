// What every page needs before Python is up: its language, theme and print, and saying why it failed.
// It has no `?.` or `??`, so that a browser too old for the game can still run it and say so.
"use strict";

window.redspots = (() => {
  const html = document.documentElement;
  const APP = new URL("..", document.currentScript.src);
  const ROOT = new URL("..", APP);
  const isRules = html.dataset.page === "rules";
  const all = (selector) => document.querySelectorAll(selector);
  const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

  function stored(name, value) {
    try {
      if (value) localStorage.setItem(`redspots:v1:${name}`, value);
      return localStorage.getItem(`redspots:v1:${name}`);
    } catch {
      return null; // Python tells the player, once
    }
  }

  function preferredLanguage() {
    // A Chinese rules page links here with its language.
    const linked = new URLSearchParams(location.search).get("lang");
    if (linked === "zh-Hans" || linked === "zh-Hant") {
      stored("language", linked);
      history.replaceState(history.state, "", location.pathname + location.hash);
      return linked;
    }
    for (const tag of [stored("language"), ...navigator.languages]) {
      if (/^(zh|yue)\b/i.test(tag)) {
        return /^yue|hant|-(tw|hk|mo)\b/i.test(tag) && !/hans/i.test(tag) ? "zh-Hant" : "zh-Hans";
      }
      if (/^en\b/i.test(tag)) break;
    }
    return "en";
  }

  let wanted;
  async function translate(language) {
    wanted = language;
    const messages = await (await fetch(new URL(`words/${language}.json`, APP))).text();
    await parsed;
    if (language !== wanted) return;
    const words = JSON.parse(messages);
    html.lang = language;
    html.classList.remove("stalled");
    for (const node of all("[data-t]")) node.textContent = words[node.dataset.t];
    for (const node of all("[data-t-label]")) node.setAttribute("aria-label", words[node.dataset.tLabel]);
    for (const node of all("[data-choose=language]")) node.value = language;
    const suffix = language === "en" ? "" : `.${language}`;
    for (const link of all("[data-rules]")) link.href = `rules/${link.dataset.rules}${suffix}.html`;
    for (const link of all("[rel=manifest]")) link.href = `manifest${suffix}.webmanifest`;
    for (const meta of all("[name=apple-mobile-web-app-title]")) meta.content = words["site.name"];
    document.title = words["site.title"];
    Object.assign(page, { messages, words });
    greet();
    dispatchEvent(new Event("redspots:words"));
  }

  // Says what is wrong. Until the words have arrived, the page has the few that this needs.
  function tell(key, link = "") {
    const [text, field, retry] = ["failure-text", "failure-link", "retry"].map((id) => document.getElementById(id));
    const words = page.words || JSON.parse(html.dataset.earlyWords)[wanted];
    text.dataset.t = key;
    text.textContent = words[key];
    retry.textContent = words["failed.retry"];
    Object.assign(field, { value: link, hidden: !link });
  }

  function fail(key, link) {
    stopWatching();
    document.getElementById("sheet").close();
    document.body.dataset.phase = "failed";
    html.dataset.screen = "menu";
    tell(key, link);
  }

  // The start is watched, so that one that stalls says which of these it is waiting for.
  const STAGES = { download: 0, python: 0, game: 1 };
  const STALLED_AFTER = 15000;
  let watching = !isRules;
  let timer;

  function progressed() {
    if (!watching) return;
    const stage = Object.keys(STAGES).find((name) => STAGES[name]);
    html.dataset.stage = stage;
    html.classList.remove("stalled");
    clearTimeout(timer);
    timer = setTimeout(() => {
      tell(`stalled.${stage}`);
      html.classList.add("stalled");
    }, STALLED_AFTER);
  }

  async function during(stage, work) {
    STAGES[stage]++;
    progressed();
    try {
      return await work;
    } finally {
      STAGES[stage]--;
      progressed();
    }
  }

  function stopWatching() {
    watching = false;
    clearTimeout(timer);
    html.classList.remove("stalled");
  }

  // Whether the host has moved on to a newer release, and so lacks this one's files.
  const outdated = () =>
    fetch(new URL("style.css", APP), { method: "HEAD", cache: "no-store" }).then(({ status }) => status === 404, () => false);

  async function wordsMissing() {
    await parsed;
    html.classList.remove("translating");
    const old = await outdated();
    if (!page.words) return fail(old ? "failed.outdated" : "failed.start");
    // The game goes on in the language that it had.
    document.getElementById("sheet").close();
    tell(old ? "failed.outdated" : "failed.words");
    html.classList.add("stalled");
  }

  // The game whose rule the loading screen shows.
  function teach() {
    const named = /game(?:=|%3D)([a-z-]+)/i.exec(location.hash);
    html.dataset.teach = named ? named[1].toLowerCase() : /daily|learn/i.test(location.hash) ? "ten-solo" : "";
  }

  // Says who sent the link that is loading. The name is in base 32, as packing.py writes it.
  function greet() {
    const fields = new URLSearchParams(location.hash.split("?")[1]);
    const route = /^#\/(daily|cup)/.exec(location.hash);
    const game = page.words[route ? `${route[1]}.name` : `game.${html.dataset.teach}.name`];
    const kind = fields.has("past") ? "loading.friend" : fields.has("board") || fields.has("beat") ? "loading.board" : "";
    const digits = (fields.get("sender") || fields.get("by") || "").toLowerCase().replace(/[^a-z2-7]/g, "").slice(0, 104);
    const bits = [...digits].map((digit) => "abcdefghijklmnopqrstuvwxyz234567".indexOf(digit).toString(2).padStart(5, "0"));
    const bytes = Uint8Array.from(bits.join("").match(/.{8}/g) || [], (byte) => parseInt(byte, 2));
    const who = new TextDecoder().decode(bytes).replace(/[\p{Cc}\p{Cf}\ufffd]/gu, "");
    const facts = { "{who}": who, "{game}": game };
    const words = who && game && kind ? page.words[kind].replace(/\{\w+\}/g, (name) => facts[name]) : "";
    document.getElementById("invited").textContent = words;
  }

  function ready() {
    stopWatching();
    delete html.dataset.stage;
    html.classList.remove("restored");
    document.body.dataset.python = "ready";
    dispatchEvent(new Event("redspots:ready"));
  }

  function controlled() {
    try {
      return Boolean(navigator.serviceWorker.controller);
    } catch {
      return false; // It is missing, or site data is blocked.
    }
  }

  // Chat apps' browsers on iOS have no service worker, and others may refuse one.
  function onlineOnly() {
    html.classList.toggle("online-only", !controlled());
    return false;
  }
  if (!("serviceWorker" in navigator)) onlineOnly();

  // Shows the front page's big button, as Python last chose it. That may be missing or damaged.
  function showOffer(text) {
    let offer = { button: stored("seen") ? "play" : "learn" };
    try {
      const chosen = JSON.parse(text);
      if (["learn", "continue", "play"].includes(chosen.button)) offer = chosen;
    } catch {}
    html.dataset.offer = offer.button;
    html.classList.toggle("with-lesson", Boolean(offer.with_lesson));
    page.continued = String(offer.match_id || "");
  }

  const page = {
    showOffer,
    fail,
    controlled,
    during,
    progressed,
    outdated,
    ready,
    asked: null, // placeholder.js sets these two
    tapped: "",
    continued: "", // the id of the game that the big button continues
    APP,
    ROOT,
    stored,
    importQr: () => import(new URL("uqr.js", APP)), // Python has no `import()`
    linked: () => /^#\/?[^/]/.test(location.hash),
    screen: () => [APP, wanted, innerWidth, innerHeight, html.hasAttribute("data-large")].join(), // what the cached table must match
    // If that is refused, the game still plays online.
    keepOffline: () =>
      import(new URL("scripts/offline.js", APP)).then(({ keepOffline }) => keepOffline(ROOT)).catch(onlineOnly),
  };
  const night = matchMedia("(prefers-color-scheme: dark)");
  function theme(name) {
    html.dataset.theme = name || "auto";
    html.toggleAttribute("data-dark", name === "dark" || (name !== "light" && night.matches));
  }
  theme(stored("theme"));

  // A large font in the browser gives large print too, unless the player has chosen otherwise.
  const LARGE_FONT = 19;
  let chosenPrint;
  function setPrint(chosen) {
    chosenPrint = chosen;
    const large = chosen ? chosen === "large" : parseFloat(getComputedStyle(html).fontSize) >= LARGE_FONT;
    html.toggleAttribute("data-large", large);
    parsed.then(() => {
      for (const button of all("#large-print")) button.setAttribute("aria-pressed", large);
    });
  }
  setPrint(stored("print"));
  addEventListener("resize", () => setPrint(chosenPrint));
  addEventListener("click", ({ target }) => {
    if (!(target instanceof Element && target.closest("#large-print"))) return;
    const chosen = html.hasAttribute("data-large") ? "usual" : "large";
    stored("print", chosen);
    setPrint(chosen);
  });
  // Help for the keyboard is for those who use one.
  const noteKey = ({ target }) => {
    const typing = target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
    if (!typing) html.classList.add("keyboard");
  };
  addEventListener("keydown", noteKey, true);
  // Where Chromium forces dark colours, even a light element's Canvas is dark.
  parsed.then(() => {
    const probe = document.body.appendChild(document.createElement("i"));
    probe.style.cssText = "display: none; color-scheme: only light; color: Canvas";
    html.toggleAttribute("data-forced-dark", getComputedStyle(probe).color !== "rgb(255, 255, 255)");
    probe.remove();
  });
  night.onchange = () => theme(html.dataset.theme);
  addEventListener("change", ({ target }) => {
    const { choose: name } = target.dataset || {};
    if (!["theme", "print", "language"].includes(name)) return;
    const value = target.matches("[data-off]:not(:checked)") ? target.dataset.off : target.value;
    stored(name, value);
    if (name === "theme") theme(value);
    else if (name === "print") setPrint(value);
    else translate(value).catch(wordsMissing);
  });

  // Another tab or an import may have chosen these.
  page.applyStoredChoices = () => {
    theme(stored("theme"));
    setPrint(stored("print"));
    if (page.words && stored("language") && preferredLanguage() !== wanted) translate(preferredLanguage()).catch(wordsMissing);
  };
  addEventListener("storage", ({ key }) => /:(theme|print|language)$/.test(key) && page.applyStoredChoices());

  if (isRules) {
    addEventListener("click", ({ target }) => stored("language", target.dataset.language));
    // Without WebAssembly there is no game worth three megabytes.
    if (typeof WebAssembly === "object") addEventListener("load", page.keepOffline);
  } else if (!html.dataset.runtime.startsWith("{")) {
    html.dataset.screen = page.linked() ? "game" : "menu";
    teach();
    addEventListener("hashchange", teach);
    addEventListener("hashchange", () => page.words && greet());
    // Our own modules can fail to parse too, and then start.js never runs.
    addEventListener("error", ({ error }) => {
      if (error instanceof SyntaxError) parsed.then(() => document.body.dataset.python || fail("failed.old"));
    });
    parsed.then(() => (document.getElementById("retry").onclick = () => location.reload()));
    showOffer(stored("front"));
    addEventListener("storage", ({ key, newValue }) => /:front$/.test(key) && showOffer(newValue));
    html.classList.toggle("returning", Boolean(stored("seen")));
    const language = preferredLanguage();
    html.classList.toggle("translating", language !== "en");
    page.translated = during("download", translate(language));
    page.translated.then(() => html.classList.remove("translating"), wordsMissing);
    during("download", new Promise((arrived) => (page.scriptsArrived = arrived)));
  }
  return page;
})();
