"""The voice, with the browser's speech replaced by a list of what it was given."""

from playwright.sync_api import expect

VOICES = """(voices) => {
  window.said = [];
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
  speechSynthesis.getVoices = () => voices;
  // As on iOS, it is silent until asked inside a tap, and loses what follows a cancel at once.
  let unlocked = false, cancelled = false;
  speechSynthesis.cancel = () => (cancelled = true, setTimeout(() => (cancelled = false)));
  speechSynthesis.speak = ({ text, voice, volume }) => {
    unlocked ||= window.event?.isTrusted && window.event.type === "click";
    if (unlocked && volume && !cancelled) said.push([voice.name, text]);
  };
}"""
REMOTE = {"name": "remote", "lang": "en-US", "localService": False}
LOCAL = {"name": "local", "lang": "en-GB", "localService": True}
CHINESE = {"name": "chinese", "lang": "zh-CN", "localService": True}


def switch_on(player):
    player.more("options.show")
    player.page.check("#set-voice")
    player.press("close")
    player.wait("yours")


def test_a_voice_on_the_device_calls_each_turn_once_it_is_switched_on(player):
    player.open("game=ten&deal=1&players=human,easy")
    player.page.evaluate(VOICES, [REMOTE, CHINESE, LOCAL])
    player.play(1)
    assert player.page.evaluate("said") == []
    switch_on(player)
    player.play(1)
    player.page.wait_for_function("() => said.length > 2 && said.at(-1)[1] === 'Your turn'")
    *_, (voice, own), (_, theirs), (_, whose) = player.page.evaluate("said")
    assert whose == "Your turn"
    assert (voice, own.split()[0], theirs.split()[1], " of " in own) == (
        "local",
        "You",
        "Bao",
        True,
    )
    player.more("read")
    player.page.wait_for_function("() => said.at(-1)[1].includes('On the table')")


def test_with_no_voice_on_the_device_the_switch_says_so_and_nothing_is_sent(player):
    player.open("game=ten&deal=1&players=human,easy")
    player.page.evaluate(VOICES, [REMOTE, CHINESE])
    switch_on(player)
    player.play(1)
    player.more("read")
    expect(player.page.locator("#toast")).to_contain_text("no English voice")
    player.more("options.show")
    expect(player.page.locator("#no-voice")).to_be_visible()
    assert player.page.evaluate("said") == []


def test_a_browser_with_no_speech_says_to_open_the_phones_own(player):
    player.page.add_init_script("delete window.speechSynthesis")
    player.home()
    player.press("options.show")
    expect(player.page.locator("#no-voice")).to_contain_text("phone's own browser")
