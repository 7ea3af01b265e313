import io
from dataclasses import dataclass

import pytest

from cardrules._cli import main


@pytest.fixture(autouse=True, scope="session")
def own_folders(tmp_path_factory):
    """No test touches the user's own cache or saved matches, or speaks the user's own language."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CARDRULES_CACHE", str(tmp_path_factory.getbasetemp().parent / "cardrules-cache"))
        patch.setenv("CARDRULES_MATCHES", str(tmp_path_factory.mktemp("matches")))
        patch.setenv("CARDRULES_LANG", "en")
        yield


@dataclass
class Ran:
    status: int
    out: str
    err: str


@pytest.fixture
def cli(capsys, monkeypatch, tmp_path):
    """Runs the command line in an empty folder."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("CARDRULES_MATCHES", str(tmp_path / "matches"))

    def run(*arguments, typed=""):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as exit:
            status = exit.code
        return Ran(status, *capsys.readouterr())

    return run


@pytest.fixture
def rule_file(tmp_path):
    def write(text, name="variant.yaml"):
        path = tmp_path / name
        path.write_text(text, encoding="utf-8")
        return str(path)

    return write
