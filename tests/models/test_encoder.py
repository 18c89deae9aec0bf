import shutil

from airline.models.encoder import Encoder
from airline.project.cache import cache_folder


def test_the_fingerprint_follows_the_content(tmp_path):
    original = Encoder().fingerprint
    folder = shutil.copytree(cache_folder() / "encoder", tmp_path / "copy")
    assert Encoder(folder).fingerprint == original
    tokenizer = folder / "tokenizer.json"
    tokenizer.write_bytes(tokenizer.read_bytes().replace(b"[unused1]", b"[UNUSED1]"))
    assert Encoder(folder).fingerprint != original
