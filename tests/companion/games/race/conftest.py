import pytest

from tests.companion.script import Family


@pytest.fixture
def racers(tmp_path):
    family = Family(tmp_path)
    yield family
    family.home.close()
