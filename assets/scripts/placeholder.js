// Until Python is up: the front page works, the table that Python last drew is shown
// again, and whatever the player asks for is noted for Python to do.

const page = window.redspots;
const { body, documentElement: html } = document;

// Shows the saved table, if it fits this screen. It only saves time, so a damaged one is ignored.
function restore() {
  try {
    const { fits, id, links, parts, look, position } = JSON.parse(page.stored("table"));
    if (fits !== page.screen()) return;
    const saved = { id, links: new Set(links), position: String(position) };
    for (const [selector, markup] of Object.entries(parts)) document.querySelector(selector).innerHTML = markup;
    for (const card of document.querySelectorAll("[data-style]")) card.style.cssText = card.dataset.style;
    document.getElementById("game").className = look;
    return saved;
  } catch {
    return;
  }
}

export function showPlaceholder(signal) {
  const saved = restore();
  const resumesSaved = (button) => saved && (button?.id === "continue" ? page.continued : button?.dataset.arg) === saved.id;

  function show() {
    if (body.dataset.phase === "failed") return;
    const resuming = Boolean(saved && (saved.links.has(location.hash) || resumesSaved(page.asked)));
    html.dataset.screen = resuming || page.linked() ? "game" : "menu";
    html.classList.toggle("restored", resuming);
    body.dataset.phase = html.dataset.screen === "menu" && !page.asked ? "menu" : "loading";
  }

  function note({ target }) {
    const card = target.closest("[data-zone=hand] [data-card]");
    if (card) {
      document.querySelector("[data-hinted]")?.removeAttribute("data-hinted");
      card.dataset.hinted = "";
      page.tapped = `${card.dataset.card} ${saved.position}`;
    } else if (target.closest("a, [data-action]")) {
      page.asked = target.closest("[data-action]");
      if (!resumesSaved(page.asked)) page.tapped = "";
      show();
    }
  }

  addEventListener("click", note, { signal });
  addEventListener("hashchange", show, { signal });
  show();
}
