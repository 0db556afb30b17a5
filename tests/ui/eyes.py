"""Looks at a page on one screen after another, with the one checker in legibility.js."""

from pathlib import Path

FAULTS = Path(__file__).with_name("legibility.js").read_text("utf-8")
LEAST_TEXT = {
    (320, 568): 12,
    (390, 330): 12,
    (390, 664): 14,
    (844, 390): 14,
    (820, 1180): 18,
    (1280, 800): 18,
}
# Cards are laid out again once the browser has told of a new size.
SETTLED = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


class Eyes:
    def __init__(self, player):
        self.player = player
        self.page = player.page
        self.devtools = self.page.context.new_cdp_session(self.page)

    def use(self, size, print):
        font = 32 if print == "200% font" else 16
        self.devtools.send("Page.setFontSizes", {"fontSizes": {"standard": font}})
        self.page.set_viewport_size({"width": size[0], "height": size[1]})
        self.page.evaluate(
            """(print) => {
              localStorage["redspots:v1:print"] = print;
              dispatchEvent(new StorageEvent("storage", { key: "redspots:v1:print" }));
            }""",
            "large" if print == "large" else "",
        )
        self.page.evaluate(SETTLED)
        self.player.still()

    def faults(self, size, print, within="#game"):
        self.use(size, print)
        least = LEAST_TEXT.get(size, 18 if min(size) > 700 else 12) if within == "#game" else 0
        return self.page.evaluate(FAULTS, [within, least])

    def out_of_reach(self):
        """Return only what can't be scrolled to and pressed, on the screen as it is."""
        self.player.still()
        within = "dialog[open]" if self.page.locator("dialog[open]").count() else "body"
        faults = self.page.evaluate(FAULTS, [within, 0])
        return [fault for fault in faults if "out of reach" in fault or "rank of" in fault]
