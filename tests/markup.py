"""Reads markup without a browser."""

from html.parser import HTMLParser

from game.text.html import VOID_ELEMENTS, join


class Node:
    def __init__(self, name="", attributes=()):
        self.name = name
        self.attributes = dict(attributes)
        self.children = []

    def __getitem__(self, attribute):
        return self.attributes[attribute]

    @property
    def text(self):
        return "".join(node if isinstance(node, str) else node.text for node in self.children)

    def all(self, name="", css_class="", **wanted):
        """Return the elements with that name, class and attributes. True stands for any value."""
        found = []
        for child in self.children:
            if isinstance(child, Node):
                has = {key.replace("-", "_"): value for key, value in child.attributes.items()}
                if (
                    name in ("", child.name)
                    and css_class in ("", *has.get("class", "").split())
                    and all(key in has and want in (True, has[key]) for key, want in wanted.items())
                ):
                    found.append(child)
                found += child.all(name, css_class, **wanted)
        return found

    def one(self, name="", css_class="", **wanted):
        (only,) = self.all(name, css_class, **wanted)
        return only

    def texts(self, name="", css_class="", **wanted):
        return [node.text for node in self.all(name, css_class, **wanted)]

    @property
    def actions(self):
        return [node["data-action"] for node in self.all(data_action=True)]


class _Reader(HTMLParser):
    def __init__(self):
        super().__init__()
        self.open = [Node()]

    def handle_starttag(self, name, attributes):
        self.open[-1].children.append(node := Node(name, attributes))
        if name not in VOID_ELEMENTS:
            self.open.append(node)

    def handle_endtag(self, name):
        assert self.open.pop().name == name

    def handle_data(self, text):
        self.open[-1].children.append(text)


def read(content):
    reader = _Reader()
    reader.feed(join(getattr(content, "body", content)).source)
    reader.close()
    (root,) = reader.open
    return root


def goals_in(ending):
    """Return a visit's goals in words, each with whether it is shown as won."""
    goals = read(ending.story).one(css_class="goals").children
    return [(goal.text.strip(), bool(goal.all(css_class="won"))) for goal in goals]
