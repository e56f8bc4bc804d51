import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from facespace.core.errors import FacespaceError
from facespace.core.settings import Settings, load_settings, update_settings


@pytest.fixture
def path(tmp_path):
    return tmp_path / "settings.toml"


def test_no_file_gives_safe_defaults(path):
    assert not load_settings(path).face_unlock


def test_a_windows_editors_file_loads(path):
    path.write_bytes('veil_after_s = 9\r\nlock_command = ["a b", "é"]\r\n'.encode("utf-8-sig"))
    assert load_settings(path) == Settings(veil_after_s=9, lock_command=("a b", "é"))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("veil_afer_s = 3", "did you mean veil_after_s"),
        ("lock_after_s = inf", "from 2 to 600"),
        ("lock_after_s = nan", "from 2 to 600"),
        ("veil_after_s = 30", "at least veil_after_s"),
        ("strictness = -9", "one of 'relaxed'"),
        ('face_unlock = "false"', "true or false"),
        ('lock_command = "swaylock -f"', "a list of words"),
        ("veil_after_s = = 3", "line 1"),
    ],
)
def test_a_bad_setting_is_named(path, text, message):
    path.write_text(text)
    with pytest.raises(FacespaceError, match=message):
        load_settings(path)


def test_an_update_keeps_comments_and_other_settings(path):
    path.write_text('# Mine\nlock_command = ["x"]\n')
    update_settings(path, {"rotation": 90})
    assert path.read_text().startswith("# Mine")
    assert load_settings(path) == Settings(rotation=90, lock_command=("x",))


def test_weakening_is_told_from_tightening():
    for change in ({"lock_after_s": 21}, {"strictness": "relaxed"}, {"face_unlock": True}, {"camera": "other"}):
        assert Settings(**change).weakens(Settings())
    assert not Settings(lock_after_s=10, strictness="strict").weakens(Settings())


LINES = st.builds(
    "{} = {}".format,
    st.sampled_from(list(vars(Settings()))),
    st.sampled_from(["1", "90", "1e999", "true", "[]", "[[1]]", "{a=1}", "1979-05-27", '"strict"'])
    | st.text(max_size=6),
)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.binary() | st.lists(LINES, max_size=3).map(lambda lines: "\n".join(lines).encode()))
def test_any_file_loads_within_bounds_or_names_itself(path, content):
    path.write_bytes(content)
    try:
        assert load_settings(path).lock_after_s <= 600
    except FacespaceError as error:
        assert str(path) in str(error)
