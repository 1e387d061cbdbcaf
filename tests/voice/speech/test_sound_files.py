import numpy as np
import pytest
import soundfile

from tests.voice.clips import beep
from tiltshot.voice.heard import MAX_BYTES
from tiltshot.voice.speech.sound_files import BadClip, read_clip


@pytest.mark.parametrize(
    ("name", "subtype", "rate", "channels"),
    [
        ("a.wav", "PCM_U8", 8000, 1),
        ("a.WAV", "PCM_24", 44_100, 2),
        ("a.wav", "FLOAT", 96_000, 6),
        ("a.ogg", "VORBIS", 22_050, 2),
        ("é 声.ogg", "OPUS", 48_000, 1),
    ],
)
def test_any_rate_and_channels_give_the_same_sound(tmp_path, name, subtype, rate, channels):
    soundfile.write(tmp_path / name, np.tile(beep(1, rate)[:, None], channels), rate, subtype)
    samples = np.frombuffer(read_clip(tmp_path / name), "<i2") / 32768
    assert len(samples) == 16_000
    assert np.abs(np.fft.rfft(samples)).argmax() == 880
    assert samples.std() == pytest.approx(beep().std(), rel=0.1)


def test_a_streamed_wav_with_no_true_length_is_read(tmp_path):
    soundfile.write(path := tmp_path / "a.wav", beep(1), 16_000)
    data = path.read_bytes()
    path.write_bytes(data[:4] + b"\xff" * 4 + data[8:40] + b"\xff" * 4 + data[44:])
    assert len(read_clip(path)) == 32_000


def test_a_clip_may_last_ten_seconds_and_no_more(tmp_path):
    soundfile.write(path := tmp_path / "a.wav", beep(10, 44_100), 44_100)
    assert len(read_clip(path)) == MAX_BYTES
    soundfile.write(path, beep(10.1), 16_000)
    with pytest.raises(BadClip, match="at most 10 seconds"):
        read_clip(path)


@pytest.mark.parametrize("samples", [[], [np.nan, np.inf] * 100], ids=["none", "not numbers"])
def test_a_file_with_no_sound_in_it_is_silent(tmp_path, samples):
    soundfile.write(path := tmp_path / "a.wav", np.array(samples), 44_100, "FLOAT")
    assert not any(read_clip(path))


@pytest.mark.parametrize("content", [b"", b"RIFF\x00\x00", b"OggS" + bytes(200), b"just some text"])
def test_a_broken_file_is_called_broken(tmp_path, content):
    (path := tmp_path / "a.wav").write_bytes(content)
    with pytest.raises(BadClip, match="not a WAV or Ogg") as caught:
        read_clip(path)
    assert caught.value.outcome == "broken"


def test_a_folder_is_not_a_clip(tmp_path):
    with pytest.raises(BadClip, match="cannot be read"):
        read_clip(tmp_path)
