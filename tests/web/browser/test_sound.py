"""Speech, chimes and the wake lock. A headless browser has no voices and no screen, so it is given stand-ins."""

import json

import pytest
from playwright.sync_api import expect

from tests.companion.script import ANN_AND_BEN
from tests.referee.stories import miss, up
from tests.web.browser.visits import expect_scores, expect_turn, tap

ONLINE_VOICE = {"name": "online", "lang": "en-GB", "localService": False, "default": True}
OWN_VOICE = {"name": "own", "lang": "en-GB", "localService": True}

APPLE_VOICES = [
    {"name": name, "lang": language, "localService": True, "default": True}
    for name, language in [
        ("Albert", "en-US"),
        ("Anna", "de-DE"),
        ("Schlechte Neuigkeiten", "en-US"),
        ("Eddy", "en-GB"),
        ("Karen", "en-AU"),
        ("Daniel", "en-GB"),
        ("Samantha", "en-US"),
    ]
]
"""As Safari lists them: every one is the default."""

AS_ON_IOS = """
    const { getVoices, speak } = speechSynthesis;
    let isUnlocked = false;
    speechSynthesis.getVoices = () => (window.hasVoices ? getVoices() : []);
    speechSynthesis.speak = (utterance) => (isUnlocked ||= window.event?.type === "click") && speak(utterance);
"""
"""The voices come late, and all speech is dropped until something has been spoken during a tap."""

PLAIN_VOICE = "localStorage.setItem('tone', JSON.stringify('plain'));"


def device_with(*voices):
    """A script that notes what is spoken and rung. A sentence goes on until a cancel, or `finish()`."""
    return f"""
        Object.assign(window, {{ spoken: [], cancelled: 0, notes: 0, locks: [] }});
        window.SpeechSynthesisUtterance = class {{ constructor(text) {{ this.text = text; }} }};
        const synthesis = {{
            getVoices: () => {json.dumps(voices)},
            speak: ({{ text, voice, onend }}) => {{
                if (text.trim()) synthesis.speaking = spoken.push([voice.name, text]);
                window.finish = () => (synthesis.speaking = false, onend());
            }},
            cancel: () => (cancelled++, synthesis.speaking = false),
        }};
        Object.defineProperty(window, "speechSynthesis", {{ value: synthesis }});
        const start = OscillatorNode.prototype.start;
        OscillatorNode.prototype.start = function (when) {{ notes++; start.call(this, when); }};
        navigator.wakeLock.request = async () => locks[locks.push(new EventTarget()) - 1];
    """


@pytest.fixture
def speaker(browser, url, family):
    """`speaker(*voices)` is a page on which the plain voice has been turned on, at a game scored by hand."""
    family.act("start", players=ANN_AND_BEN, by_taps=True)

    def visit(*voices, quirks=""):
        page = browser.visit(url, script=device_with(*voices) + PLAIN_VOICE + quirks)
        page.locator("#sound").click()
        expect(page.locator("#sound")).to_have_text("Sound")
        return page

    return visit


def spoken(page, *, count):
    page.wait_for_function("(count) => spoken.length >= count", arg=count)
    return [tuple(each) for each in page.evaluate("spoken")]


def test_calls_are_spoken_with_the_devices_own_voice_and_a_new_one_cuts_the_last_short(speaker, family):
    page = speaker(ONLINE_VOICE, OWN_VOICE)
    family.tap(True)
    assert spoken(page, count=1) == [("own", "Pair. Ann goes again.")]
    family.tap(False)
    assert spoken(page, count=2)[1] == ("own", "No pair. Ben’s turn.")
    assert page.evaluate("cancelled") == 1


def test_a_tap_before_the_voices_have_loaded_unlocks_speech(speaker, family):
    page = speaker(OWN_VOICE, quirks=AS_ON_IOS)
    page.evaluate("window.hasVoices = true")
    family.tap(True)
    assert spoken(page, count=1) == [("own", "Pair. Ann goes again.")]


@pytest.mark.parametrize(("language", "name"), [("en-US", "Samantha"), ("en-au", "Karen"), ("de-DE", "Daniel")])
def test_where_every_voice_is_the_default_a_plain_one_speaks_in_the_listeners_accent(speaker, family, language, name):
    page = speaker(*APPLE_VOICES, quirks=f"Object.defineProperty(navigator, 'languages', {{ value: ['{language}'] }});")
    family.tap(True)
    assert spoken(page, count=1) == [(name, "Pair. Ann goes again.")]


@pytest.mark.parametrize(
    ("language", "listed", "best"),
    [
        ("de", "Sandy:de-DE Oma:de-DE Anna:de-DE Daniel:en-GB", "Anna"),
        ("fr", "Amélie:fr-CA Jacques:fr-FR Thomas:fr-FR", "Thomas"),
        ("es", "Shelley:es-ES Paulina:es-MX Mónica:es-ES", "Mónica"),
        ("it", "Eddy:it-IT Alice:it-IT", "Alice"),
        ("nl", "Ellen:nl-BE Xander:nl-NL", "Xander"),
        ("pt", "Reed:pt-BR Joana:pt-PT Luciana:pt-BR", "Luciana"),
        ("pl", "Polish+Croak:pl Polish:pl", "Polish"),
    ],
)
def test_each_language_gets_a_plain_voice_in_its_usual_accent(page, language, listed, best):
    names = (each.split(":") for each in listed.split())
    voices = [{"name": name, "lang": tag, "localService": True} for name, tag in names]
    choose = "async (given) => (await import('/static/js/sound/voice-choice.js')).bestVoice(...given, []).name"
    assert page.evaluate(choose, [voices, language]) == best


def test_a_voice_that_the_owner_has_chosen_speaks(speaker, family):
    page = speaker(*[voice | {"default": voice["name"] == "Eddy"} for voice in APPLE_VOICES])
    family.tap(True)
    assert spoken(page, count=1) == [("Eddy", "Pair. Ann goes again.")]


def test_a_foul_is_heard_out_and_then_only_the_newest_call(speaker, family):
    family.act("new-game")
    family.deal()
    page = speaker(OWN_VOICE)
    family.show(miss(A1="9S"))
    spoken(page, count=1)
    family.show(miss(B1="6H"))
    expect_turn(page, "Ben")
    family.show(up(C1="7D", D1="7H"))
    expect_scores(page, 0, 1)
    page.evaluate("finish()")
    assert [text for _voice, text in spoken(page, count=2)] == [
        "Leave your first card face up, Ann. It still counts.",
        "Pair. Ben goes again.",
    ]
    assert page.evaluate("cancelled") == 0


def test_a_device_with_only_online_voices_chimes_instead(speaker, family):
    page = speaker(ONLINE_VOICE)
    family.tap(False)
    page.wait_for_function("() => notes > 0")
    assert page.evaluate("spoken") == []


def test_only_one_device_speaks_but_every_screen_reader_hears(speaker, family):
    first, second = speaker(OWN_VOICE), speaker(OWN_VOICE)
    expect(first.locator("#sound")).to_have_text("Speak here")
    family.tap(True)
    spoken(second, count=1)
    expect(first.locator("#announcer")).to_have_text("Pair. Ann goes again.")
    assert first.evaluate("[spoken, notes]") == [[], 0]


def test_the_referee_can_keep_to_results_or_be_silent(speaker, family):
    page = speaker(OWN_VOICE)
    tap(page, "Sound")
    page.get_by_label("Nothing").check()
    family.tap(True)
    expect_scores(page, 1, 0)
    page.get_by_label("Results and questions only").check()
    family.tap(False)
    expect_turn(page, "Ben")
    family.tap(True)
    assert spoken(page, count=1) == [("own", "Pair. Ben goes again.")]


def test_the_tap_that_starts_the_sound_keeps_the_screen_awake_and_the_lock_is_retaken(speaker):
    page = speaker(OWN_VOICE)
    assert page.evaluate("locks.length") == 1
    page.evaluate("locks[0].dispatchEvent(new Event('release')), document.dispatchEvent(new Event('visibilitychange'))")
    page.wait_for_function("() => locks.length === 2")
