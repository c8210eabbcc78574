import json

import pytest
from openpyxl import Workbook

from evals.suite.filing import file_scenarios
from evals.suite.loading import load_dev, read_scenarios
from supportpilot.errors import InputError

ROWS = [
    ["Scenario", "split", "Body", "followup 1", "cites", "facts", "refund"],
    ["keys", "dev", "How long, roughly?", "", "KB-api-003, KB-error-012", "365; 1,000|a year", ""],
    ["keys", "", "密钥多久过期", "谢谢", "", "", '{"invoice": "INV-1", "amount": 9.50}'],
]
YAML = """
- scenario: keys
  split: dev
  wordings:
    - {body: "How long, roughly?", expect: {cites: [KB-api-003, KB-error-012], facts: [365, "1,000|a year"]}}
    - {body: 密钥多久过期, followups: 谢谢, expect: {refund: {invoice: INV-1, amount: 9.50}}}
"""


def write(path):
    if path.suffix == ".xlsx":
        book = Workbook()
        for row in ROWS:
            book.active.append(row)
        book.save(path)
    elif path.suffix == ".jsonl":
        path.write_text("\n".join(json.dumps(dict(zip(ROWS[0], row, strict=True))) for row in ROWS[1:]))
    else:
        path.write_text("\n".join(",".join('"{}"'.format(cell.replace('"', '""')) for cell in row) for row in ROWS))


@pytest.mark.parametrize("suffix", ["csv", "xlsx", "jsonl"])
def test_a_table_gives_the_same_cases_as_yaml_also_once_filed(tmp_path, suffix):
    (tmp_path / "a.yaml").write_text(YAML)
    write(table := tmp_path / f"b.{suffix}")
    file_scenarios(tmp_path / "cases", [table])
    assert load_dev(table).cases == load_dev(tmp_path / "a.yaml").cases == load_dev(tmp_path / "cases").cases


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("body,expected\nhi,3", "line 2: 'expected' is not known|Did you mean expect"),
        ("body,handoff\nhi,false\nho,perhaps", "line 3.*handoff"),
        ("scenario,body,tags\na,hi,x\na,ho,y", "line 3: tags differs"),
        ("body,facts\n,3", "line 2: the row has no body"),
    ],
)
def test_a_bad_row_is_named(tmp_path, text, named):
    (tmp_path / "a.csv").write_text(text)
    with pytest.raises(InputError, match=named):
        read_scenarios(tmp_path / "a.csv")


@pytest.mark.parametrize("level", ["[{}]", "{{<<: [{}]}}"])
def test_an_alias_bomb_gets_a_short_error(tmp_path, level):
    levels = [f"- &a{n + 1} " + level.format(", ".join([f"*a{n}"] * 9)) for n in range(12)]
    (tmp_path / "a.yaml").write_text("\n".join(["- &a0 {body: hi}", *levels]))
    with pytest.raises(InputError, match="aliases repeat too much") as raised:
        read_scenarios(tmp_path / "a.yaml")
    assert len(str(raised.value)) < 400
