"""The wheel hears recordings."""

import wave
from pathlib import Path

import earmark
import pytest
from common import HEARD, SHARED

SPEECH = SHARED / "audio/librispeech.flac"


def test_a_recording_needs_a_model(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.delenv("EARMARK_MODEL", raising=False)
    file = tmp_path / "talk.wav"
    with wave.open(str(file), "wb") as sound:
        sound.setparams((1, 2, 16_000, 0, "NONE", ""))
        sound.writeframes(bytes(32_000))
    with pytest.raises(earmark.InputError, match="needs a Whisper model.*`model`"):
        earmark.read(file)
    with pytest.raises(earmark.AudioError, match="ggml"):
        earmark.read(file, model=HEARD)


@pytest.mark.model
def test_real_speech() -> None:
    seconds: list[float] = []
    transcript = earmark.read(SPEECH, progress=lambda heard, _: seconds.append(heard))
    assert earmark.wer(SPEECH.with_suffix(".txt"), transcript) < 0.15
    assert len(seconds) > 1 and seconds == sorted(seconds)
    assert "librispeech.flac" in earmark.summarize(transcript).render("html")


@pytest.mark.model
def test_an_exception_in_progress_stops_the_hearing() -> None:
    def stop(*_: object) -> None:
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        earmark.read(SPEECH, progress=stop)
