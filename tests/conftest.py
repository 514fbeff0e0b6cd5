"""Fuzzing is brief, and the same every time. For twenty times as many inputs, and other ones for each N:

`pytest tests/fuzz --hypothesis-profile=long --hypothesis-seed=N`
"""

from functools import partialmethod

import pytest
from flask.templating import Environment
from hypothesis import HealthCheck, settings
from jinja2 import FileSystemBytecodeCache

settings.register_profile(
    "brief", max_examples=100, derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.register_profile("long", settings.get_profile("brief"), max_examples=2000, derandomize=False, print_blob=True)
settings.load_profile("brief")


@pytest.fixture(scope="session", autouse=True)
def _compile_each_template_once(tmp_path_factory):
    """Every dashboard has an application of its own, which would compile them all again."""
    compiled = FileSystemBytecodeCache(str(tmp_path_factory.mktemp("templates")))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Environment, "__init__", partialmethod(Environment.__init__, bytecode_cache=compiled))
        yield
