import json

from game.controller.routes import split
from game.formats.links import read_link
from game.formats.notation import write_move
from tests.tab import Tab
from tools.browser import HAND, TABLE, wait_for

# Buttons that are one sheet further on from More.
BEHIND = {
    "sheets.piles": "sheets.log",
    "coach.unseen": "sheets.log",
}
# A scripted click as soon as each turn comes, which spares the frames that polling would draw.
CLICK_EACH_TURN = """([hand, turns]) => new Promise((done) => {
  const turn = () => {
    const { phase } = document.body.dataset;
    if (turns && phase === "yours") turns--, setTimeout(() => document.querySelector(hand).click());
    else if (phase !== "busy") observer.disconnect(), done();
  };
  const observer = new MutationObserver(turn);
  observer.observe(document.body, { attributeFilter: ["data-phase"] });
  turn();
})"""


class Player:
    """Drives one tab, noting every error and every request that leaves the site."""

    def __init__(self, page, url):
        self.page = page
        self.url = url
        self.faults = []
        page.set_default_timeout(30_000)
        page.on("console", lambda line: line.type == "error" and self.faults.append(line.text))
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        ours = (url, f"blob:{url.rsplit('/', 2)[0]}")
        page.on("request", lambda r: r.url.startswith(ours) or self.faults.append(r.url))

    def wait(self, *phases):
        return wait_for(self.page, *phases)

    def still(self):
        self.page.evaluate("Promise.allSettled(document.getAnimations().map((a) => a.finished))")

    def go(self, route):
        self.page.goto(self.url + route)
        self.page.wait_for_selector("body[data-python]", timeout=60_000)

    def home(self):
        self.go("#/")
        self.wait("menu")

    def open(self, query, *phases, speed="instant"):
        self.go(f"#/play?{query}&speed={speed}")
        return self.wait(*phases)

    def reload(self, *phases):
        self.page.reload()
        self.page.wait_for_selector("body[data-python]", timeout=60_000)
        return self.wait(*phases)

    def card(self, card):
        return self.page.locator(f"[data-zone] [data-card='{card}']")

    def cards(self, selector):
        return self.page.eval_on_selector_all(selector, "all => all.map(node => node.dataset.card)")

    @property
    def hand(self):
        return self.cards(HAND)

    @property
    def table(self):
        return self.cards(TABLE)

    @property
    def scores(self):
        read = "all => all.map((node) => [+node.dataset.score, +node.textContent])"
        return [score for _, score in sorted(self.page.eval_on_selector_all("[data-score]", read))]

    @property
    def record(self):
        """The game so far, as the address tells it."""
        return read_link(split(self.page.evaluate("location.hash"))[1]).record

    @property
    def moves(self):
        return tuple(map(write_move, self.record.moves))

    def python(self, code):
        return self.page.evaluate("code => redspots.python.runPythonAsync(code)", code)

    def counter(self, name):
        return int(self.page.inner_text(f"[data-counter={name}] b"))

    def clear_storage(self):
        """As if from another tab, so that the page forgets its settings too."""
        self.page.evaluate("localStorage.clear(); dispatchEvent(new StorageEvent('storage'))")

    def stored(self, name):
        return json.loads(self.page.evaluate("key => localStorage[key]", f"redspots:v1:{name}"))

    @property
    def match_id(self):
        return self.page.evaluate("JSON.parse(history.state).id")

    @property
    def saved(self):
        return self.stored(f"match:{self.match_id}")

    def kept(self):
        """The moves made in each game of the list."""
        self.go("#/games")
        self.wait("menu")
        moves = "all => all.map((node) => +node.dataset.moves)"
        return self.page.eval_on_selector_all("[data-kept]", moves)

    def statistics(self):
        self.go("#/statistics")
        self.wait("menu")

    def played(self, game):
        self.statistics()
        return int(self.page.inner_text(f"[data-statistics={game}] [data-figure=played]"))

    def shared(self, action, part="url"):
        """Press a button, and give what it offers to the browser's share sheet."""
        self.page.evaluate("offered = 0; navigator.share = async (it) => void (offered = it); 0")
        self.press(action)
        return self.page.wait_for_function("() => offered").json_value()[part]

    def sit(self, query, seat, *phases):
        """Open a link to a game with friends, and say who one is."""
        self.open(query, "asking")
        self.page.click(f"[data-action=seat][data-seat='{seat}']")
        return self.wait(*phases)

    def follow(self, link, *phases):
        """Open a link as if from a chat, though without loading the page again."""
        self.go(link[link.index("#") :] + "&speed=instant")
        return self.wait(*phases)

    def press(self, action):
        self.page.locator(f"[data-action='{action}']:visible").last.click()

    def set_table(self, *kinds, names=(), own_phones=False):
        """From the front page, fill in the setup sheet for Chinese Ten."""
        self.press("friend.show")
        self.press("family.by_link" if own_phones else "family.one_phone")
        self.page.click("#more-choices")
        for seat, kind in enumerate(kinds):
            self.page.click(f"#sit-{seat}" if seat < 2 else "#add-seat")
            self.page.click(f"#kind-{kind}")
            if names[seat:]:
                self.page.fill("#seat-name", names[seat])

    def more(self, action):
        self.press("sheets.more")
        if action in BEHIND:
            self.page.click(f"#sheet [data-action='{BEHIND[action]}']")
        self.page.click(f"#sheet [data-action='{action}']")

    def play(self, turns=1000, how=None):
        """Play the first card for so many turns, or to the end."""
        if not how:
            self.wait()
            self.page.evaluate(CLICK_EACH_TURN, [HAND, turns])
        while self.wait() == "yours" and how and turns:
            how(self.page.locator(HAND).first)
            turns -= 1

    def agrees_with_the_engine(self):
        record = self.record
        state = record.replay()[-1].state
        return (self.scores, self.table) == (list(record.game.scores(state)), list(state.table))


def after(moves, query):
    """The same table with so many moves made, which is much quicker outside the browser."""
    made = Tab().start(query, moves).record.moves
    return f"{query}&moves={','.join(map(write_move, made))}"


def link_to(case, moves=None):
    """A known game as a link, with a person in the seat that is to move."""
    moves = case["moves"][:moves]
    players = ["hard"] * case["seats"]
    players[len(moves) % case["seats"]] = "human"
    fields = {
        "deck": case["deck"].split(),
        "moves": moves,
        "rules": case["rules"],
        "players": players,
    }
    return f"game={case['game']}&" + "&".join(f"{k}={','.join(v)}" for k, v in fields.items())


SIZES = [
    (320, 568),
    (568, 320),
    (390, 664),
    (844, 390),
    (390, 330),
    (768, 1024),
    (1280, 800),
    (2200, 1100),
]
