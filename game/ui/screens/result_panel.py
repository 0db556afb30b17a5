"""The panel that lies over the table when a game or a puzzle ends."""

import asyncio

from game.ui.browser.dom import attribute, by_id, find

COUNTING_STEPS = 18
CONFETTI = '<div class="confetti" aria-hidden="true">' + "<i></i>" * 14 + "</div>"


def show(
    score: int,
    verdict: str,
    notes: list[str],
    details: str,
    actions: str,
    won: bool,
    banner: str = "",
) -> None:
    banner = banner and f'<strong class="tag">{banner}</strong>'
    by_id("result").innerHTML = (
        f'<header class="{"won" if won else ""}">'
        f'<span id="seal" data-final="{score}" aria-hidden="true">{score}</span>'
        f'<div>{banner}<h2 id="verdict" tabindex="-1">{verdict}</h2>'
        f"<p>{' · '.join(notes)}</p></div></header>"
        f'<div class="scroll" tabindex="0" role="group" aria-labelledby="verdict">{details}</div>'
        f"{actions}{CONFETTI if won else ''}"
    )
    by_id("result").hidden = False
    by_id("game").classList.add("over")


def replace_actions(actions: str) -> None:
    find("#result > .buttons").outerHTML = actions
    find("#result .primary").focus()


async def count_up(ms: float) -> None:
    seal = by_id("seal")
    final = int(attribute(seal, "data-final"))
    for step in range(COUNTING_STEPS + 1 if ms else 0):
        seal.textContent = str(round(final * (1 - (1 - step / COUNTING_STEPS) ** 2)))
        await asyncio.sleep(ms / 1000 / COUNTING_STEPS)
