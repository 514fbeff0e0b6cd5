"""run.py, with the real venv and pip, on a project of one line that needs no internet."""

import os
import platform
import shutil
import subprocess
import sys

import pip
import pytest

import run

pytestmark = pytest.mark.skipif(os.name != "posix", reason="The tests stand in for Windows with POSIX's own means")

PYPROJECT = '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n'

BACKEND = '''
"""Like hatchling, it names the project's folder in a .pth file, in UTF-8."""
import os, pathlib, zipfile

def build_editable(folder, *_, **__):
    name, info = "pairwatch-1-py3-none-any.whl", "pairwatch-1.dist-info"
    needs = pathlib.Path("needs.txt").read_text()
    with zipfile.ZipFile(os.path.join(folder, name), "w") as wheel:
        wheel.writestr("_pairwatch.pth", os.getcwd().encode())
        wheel.writestr(f"{info}/METADATA", f"Metadata-Version: 2.1\\nName: pairwatch\\nVersion: 1\\n{needs}")
        wheel.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\\nRoot-Is-Purelib: true\\nTag: py3-none-any\\n")
        wheel.writestr(f"{info}/RECORD", "")
    return name
'''

QUICK_VENV = f'''
"""The real venv, which borrows this pip: installing another would take most of the tests' time."""
import pathlib, sys
del sys.path[0]
import venv
venv.main(["--without-pip", *sys.argv[1:]])
[site_packages] = pathlib.Path(sys.argv[-1]).glob("lib/*/site-packages")
(site_packages / "pip").symlink_to({pip.__path__[0]!r})
pathlib.Path(sys.argv[-1], "bin", "pip").touch()
'''

ANOTHER_PYTHON = """
import os, sys
sys.version = "3.99" + sys.version[4:]
if "install" in sys.orig_argv:
    os._exit(1)
"""

NOT_UTF_8 = {"LC_ALL": "C", "PYTHONUTF8": "1"}
"""Like Windows: file names are Unicode, but the system's encoding for text is another."""


def start(folder, **environment):
    offline = {"PATH": os.environ["PATH"], "PIP_NO_INDEX": "1", "PIP_CONFIG_FILE": os.devnull, **environment}
    command = [sys.executable, folder / "run.py"]
    return subprocess.run(command, cwd=folder.parent, env=offline, capture_output=True, text=True, check=False)


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """A folder with an accent, in which the first attempt found no wheel. With it come that attempt and the second."""
    folder = tmp_path_factory.mktemp("home") / "Zoë’s games"
    folder.mkdir()
    shutil.copy(run.__file__, folder)
    (folder / "pyproject.toml").write_text(PYPROJECT)
    (folder / "backend.py").write_text(BACKEND)
    (folder / "venv.py").write_text(QUICK_VENV)
    (folder / "pairwatch.py").write_text("print('It starts')")
    (folder / "needs.txt").write_text("Requires-Dist: onnxruntime")
    failed = start(folder)

    # The Python of that attempt was another one, for which nothing can ever be installed.
    [site_packages] = folder.glob(".venv/lib/*/site-packages")
    (site_packages / "another_python.py").write_text(ANOTHER_PYTHON)
    (site_packages / "another_python.pth").write_text("import another_python")  # Debian has its own sitecustomize.
    (folder / "needs.txt").write_text("")
    return folder, failed, start(folder)


def test_a_python_that_has_no_wheels_is_named_as_the_cause(installed):
    _, failed, _ = installed
    assert failed.returncode == 1
    assert f"not made for Python {platform.python_version()}" in failed.stderr


def test_a_good_python_makes_the_environment_of_a_failed_one_again(installed):
    _, _, second = installed
    assert second.stdout == "It starts\n"


def test_it_starts_from_a_folder_with_an_accent_whatever_the_systems_encoding_and_sets_up_only_once(installed):
    again = start(installed[0], **NOT_UTF_8)
    assert (again.stdout, again.stderr) == ("It starts\n", "")


def test_an_environment_whose_python_was_upgraded_is_made_again(installed):
    folder = installed[0]
    [packages] = folder.glob(".venv/lib/python*")
    packages.rename(packages.with_name("python3.0"))  # A newer Python looks for them under its own number.
    assert start(folder).stdout == "It starts\n"


@pytest.mark.parametrize(
    ("pip_says", "cause"),
    [
        ("WARNING: Retrying (Retry(total=0))\nERROR: No matching distribution found for numpy", "internet"),
        ("ERROR: No matching distribution found for hatchling>=1.27", "internet"),
        ("ERROR: Could not install packages due to an OSError: [Errno 28] No space left on device", "disk is full"),
        ("ERROR: Could not install packages due to an OSError: [Errno 13] Permission denied", "reason above"),
    ],
)
def test_other_failures_are_not_blamed_on_the_python(capsys, pip_says, cause):
    with pytest.raises(SystemExit, match=cause):
        run.step([sys.executable, "-c", f"raise SystemExit({pip_says!r})"], run.why_pip_failed)
    assert pip_says in capsys.readouterr().err
