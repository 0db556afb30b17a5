import pytest

from game.text.voices import VoiceInfo, best_voice


@pytest.mark.parametrize(
    ("tags", "language", "browser", "chosen"),
    [
        ("de-DE zh_CN zh-HK zh-TW", "zh-Hans", "zh-CN", "zh_CN"),
        ("de-DE zh_CN zh-HK zh-TW", "zh-Hant", "zh-TW", "zh-TW"),
        ("de-DE zh_CN zh-HK zh-TW", "zh-Hant", "zh-HK", "zh-HK"),
        ("zh-TW yue-HK", "zh-Hant", "en zh-Hant-MO", "yue-HK"),
        ("zh-TW zh-CN", "zh-Hant", "zh-HK", "zh-TW"),
        ("zh-HK zh-CN", "zh-Hant", "zh-TW", "zh-CN"),
        ("zh-HK cmn-Hant-TW", "zh-Hans", "en", "cmn-Hant-TW"),
        ("de-DE zh-HK", "zh-Hans", "zh-CN", "zh-HK"),
        ("de-DE zh-CN", "en", "en", None),
    ],
)
def test_hong_kong_and_macau_hear_cantonese_and_others_mandarin(tags, language, browser, chosen):
    voices = [VoiceInfo(tag, "") for tag in tags.split()]
    index = best_voice(voices, language, browser.split())
    assert chosen == (None if index is None else voices[index].language)


@pytest.mark.parametrize(("tag", "language"), [("en-US", "en"), ("zh-CN", "zh-Hans")])
def test_robotic_voices_come_last(tag, language):
    uris = ["com.apple.eloquence.Eddy", "com.apple.speech.synthesis.voice.Fred", "com.apple.voice"]
    assert best_voice([VoiceInfo(tag, uri) for uri in uris], language, []) == 2
