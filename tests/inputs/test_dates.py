from datetime import datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from supportpilot.inputs.dates import parse_moment

seeded = settings(max_examples=600, derandomize=True, deadline=None, database=None)
moments = st.datetimes(datetime.fromisoformat("2000-01-01"), datetime.fromisoformat("2060-01-01")).map(
    lambda moment: moment.replace(second=0, microsecond=0)
)


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("2026-10-01T09:00:00Z", "2026-10-01T09:00+00:00"),
        ("2026/10/1 9:05", "2026-10-01T09:05"),
        ("２０２６．１０．１", "2026-10-01"),
        ("2026年10月1日 下午3:05", "2026-10-01T15:05"),
        ("20261001", "2026-10-01"),
        ("1790816400", "2026-10-01T01:00+00:00"),
        ("Thu, 1 Oct 2026 09:00:00 +0800", "2026-10-01T09:00+08:00"),
        ("2026/10/01 09:00 GMT+8", "2026-10-01T09:00+08:00"),
        ("25/10/2026", "2026-10-25"),
        ("10/25/2026 3:05 PM", "2026-10-25T15:05"),
    ],
)
def test_spellings(text, meant):
    assert parse_moment(text) == datetime.fromisoformat(meant)


@pytest.mark.parametrize(
    "text", ["1/10/2026", "26/10/01", "46296.375", "Oct 2026", "9:30", "2026-02-30", "2026-10-01 09:00 CST", "soon", ""]
)
def test_nothing_is_guessed(text):
    with pytest.raises(ValueError, match="Write it as 2026-10-01"):
        parse_moment(text)


@seeded
@given(moments, st.sampled_from(["%d/%m/%Y", "%m/%d/%Y", "%d.%m.%y", "%y/%m/%d", "%Y/%m/%d", "%d %b %Y"]))
def test_a_date_is_read_right_or_called_ambiguous(moment, spelling):
    try:
        assert parse_moment(moment.strftime(f"{spelling} %H:%M")) == moment
    except ValueError as error:
        assert "could be" in str(error)
        assert spelling not in ("%Y/%m/%d", "%d %b %Y")
