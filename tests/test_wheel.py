import os
import subprocess
import sys
import sysconfig
import zipfile

from hatchling.builders.wheel import WheelBuilder

from helpers import ROOT


def test_a_wheel_plays_from_a_folder_with_its_own_games(tmp_path):
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    zipfile.ZipFile(wheel).extractall(tmp_path / "site")
    served = {path.name for path in (ROOT / "cardrules/_web/page").iterdir()}
    assert served == {path.name for path in (tmp_path / "site/cardrules/_web/page").iterdir()}
    for folder in ("games", "dsl", "interpreter"):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "scopa.yaml").write_text("not: rules")
    # -S keeps the editable install out, so only the wheel can supply the code and the games.
    paths = os.pathsep.join([str(tmp_path / "site"), sysconfig.get_path("purelib")])
    for arguments, expected in (
        (["play", "scopa", "--seats", "random"], "Final score"),
        (["explain", "syntax"], "Right:"),
        (["rules", "koikoi", "--lang", "fr", "--format", "html"], 'aria-label="Grue"'),
    ):
        command = [sys.executable, "-S", "-m", "cardrules", *arguments]
        ran = subprocess.run(
            command, cwd=tmp_path, env={**os.environ, "PYTHONPATH": paths}, capture_output=True, text=True
        )
        assert expected in ran.stdout, ran.stderr
