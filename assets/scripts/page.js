// What every page needs before Python is up: its language, its theme and the service worker.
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
    for (const node of all("[data-t]")) node.textContent = words[node.dataset.t];
    for (const node of all("[data-t-label]")) node.setAttribute("aria-label", words[node.dataset.tLabel]);
    for (const node of all("[data-choose=language]")) node.value = language;
    for (const link of all("[data-rules]")) {
      link.href = `rules/${link.dataset.rules}${language === "en" ? "" : `.${language}`}.html`;
    }
    Object.assign(page, { messages, words });
    dispatchEvent(new Event("redspots:words"));
  }

  async function keepOffline() {
    const workers = navigator.serviceWorker;
    let controlled = workers.controller;
    workers.addEventListener("controllerchange", () => {
      // The old release's files are gone now. The game is saved, so carry on in the new one.
      if (controlled) location.reload();
      controlled = true;
    });
    const registration = await workers.register(new URL("sw.js", ROOT));
    if (isRules) return;
    const offer = () => (document.getElementById("update").hidden = !(registration.waiting && workers.controller));
    const watch = () => registration.installing?.addEventListener("statechange", offer);
    registration.addEventListener("updatefound", watch);
    watch();
    offer();
    document.getElementById("update-now").onclick = () => registration.waiting?.postMessage("now");
    // An installed app can stay open for weeks.
    document.addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => {}));
    await workers.ready;
    document.getElementById("offline").hidden = false;
    return true;
  }

  function fail(key, link = "") {
    const [text, field] = ["failure-text", "failure-link"].map((id) => document.getElementById(id));
    document.body.dataset.phase = "failed";
    html.dataset.screen = "menu";
    text.dataset.t = key;
    if (page.words) text.textContent = page.words[key];
    Object.assign(field, { value: link, hidden: !link });
  }

  function ready() {
    html.classList.remove("restored");
    document.body.dataset.python = "ready";
    dispatchEvent(new Event("redspots:ready"));
  }

  const page = {
    fail,
    ready,
    asked: null, // placeholder.js sets these two
    tapped: "",
    APP,
    ROOT,
    stored,
    linked: () => /^#\/?[^/]/.test(location.hash),
    screen: () => [APP, wanted, innerWidth, innerHeight].join(), // what the cached table must match
    keepOffline: () => keepOffline().catch(() => false), // if refused, the game still plays online
  };
  const night = matchMedia("(prefers-color-scheme: dark)");
  function theme(name) {
    html.dataset.theme = name ?? "auto";
    html.toggleAttribute("data-dark", name === "dark" || (name !== "light" && night.matches));
  }
  theme(stored("theme"));
  night.onchange = () => theme(html.dataset.theme);
  addEventListener("change", ({ target }) => {
    const name = target.dataset.choose;
    if (name !== "theme" && name !== "language") return;
    stored(name, target.value);
    (name === "theme" ? theme : translate)(target.value);
  });

  if (isRules) {
    addEventListener("click", ({ target }) => stored("language", target.dataset.language));
    addEventListener("load", page.keepOffline);
  } else if (!html.dataset.runtime.startsWith("{")) {
    html.dataset.screen = page.linked() ? "game" : "menu";
    html.classList.toggle("returning", Boolean(stored("seen")));
    const language = preferredLanguage();
    html.classList.toggle("translating", language !== "en");
    page.translated = translate(language).finally(() => html.classList.remove("translating"));
  }
  return page;
})();
