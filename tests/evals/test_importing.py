import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from evals.importing.messages import read_messages
from evals.importing.traces import Importer

CHAT = [
    {"role": "system", "content": "Be kind."},
    {
        "role": "user",
        "content": [{"type": "text", "text": "退款"}, {"type": "image_url", "image_url": {"url": "x.png"}}],
    },
    {
        "role": "assistant",
        "content": "One moment.",
        "tool_calls": [
            {"id": "1", "function": {"name": "look", "arguments": '{"id": 7}'}},
            {"id": "2", "function": {"name": "pay", "arguments": "{broken"}},
        ],
    },
    {"role": "tool", "tool_call_id": "2", "content": "Error: not allowed"},
    {"role": "tool", "tool_call_id": "1", "content": '{"paid": 1.5}'},
    {"role": "assistant", "content": "I could not."},
]


def written(content, name="log.json"):
    Path(name).write_text(content if isinstance(content, str) else json.dumps(content), encoding="utf-8")
    return Path(name)


def read(content, name="log.json", **mapping):
    return Importer(mapping).read(written(content, name))


def test_each_tool_call_meets_its_result_before_the_reply_that_follows():
    [trace] = read({"messages": CHAT})
    assert [m.text for m in trace.messages] == [
        "Be kind.",
        "退款\n[attachment: image_url]",
        "One moment.",
        "I could not.",
    ]
    uses = [(use.name, use.arguments, use.result, use.ok) for use in trace.messages[3].tools]
    assert uses == [("look", {"id": 7}, {"paid": 1.5}, True), ("pay", "{broken", "Error: not allowed", False)]
    assert trace.facts.tools == ["look", "pay"] and trace.facts.refunds is None and trace.reward is None


@pytest.mark.parametrize(
    "content",
    [
        CHAT,
        [CHAT],
        [{"traj": CHAT}],
        {"data": [{"messages": json.dumps(CHAT)}]},
        f"\ufeff\r\n{json.dumps(CHAT)}\r\n\r\n",
    ],
)
def test_the_wrapping_makes_no_difference(content):
    assert read(content) == read({"messages": CHAT})


ASKED, SAID = "Where is order 17?", "It shipped."
USER, REPLY = {"role": "user", "content": ASKED}, {"role": "assistant", "content": SAID}
ANTHROPIC = [
    USER,
    {
        "role": "assistant",
        "content": [
            {"type": "thinking", "thinking": "Private."},
            {"type": "tool_use", "id": "t1", "name": "find", "input": {"id": 17}},
        ],
    },
    {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "t1", "content": "shipped"}]},
]
BLOCKS = {"role": "assistant", "content": [{"type": "redacted_thinking", "data": "x"}, {"type": "text", "text": SAID}]}
RESPONSES = [
    {"type": "reasoning", "summary": [{"type": "summary_text", "text": "Private."}]},
    {"type": "function_call", "id": "fc1", "call_id": "c1", "name": "find", "arguments": '{"id": 17}'},
    {"type": "function_call_output", "call_id": "c1", "output": "shipped"},
]
OUTPUT = [{"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": SAID}]}]
OBSERVED = [
    {"type": "GENERATION", "name": "llm"},
    {"type": "TOOL", "name": "find", "input": '{"id": 17}', "output": "shipped"},
]
GRAPH = [
    {"type": "human", "content": ASKED},
    {"type": "ai", "content": "", "tool_calls": [{"id": "c", "name": "find", "args": {"id": 17}}]},
    {"type": "tool", "tool_call_id": "c", "content": "shipped"},
    {"type": "ai", "content": SAID},
]
GEMINI = [
    {"role": "user", "parts": [{"text": ASKED}]},
    {
        "role": "model",
        "parts": [{"text": "Hm.", "thought": True}, {"functionCall": {"name": "find", "args": {"id": 17}}}],
    },
    {"role": "user", "parts": [{"functionResponse": {"name": "find", "response": "shipped"}}]},
    {"role": "model", "parts": [{"text": SAID}]},
]


@pytest.mark.parametrize(
    "record",
    [
        {"messages": [*ANTHROPIC, BLOCKS]},
        {"request": {"messages": ANTHROPIC}, "response": BLOCKS | {"type": "message"}},
        {"input": json.dumps({"messages": ANTHROPIC}), "output": json.dumps(BLOCKS["content"])},
        {"input": [USER, *RESPONSES], "output": [RESPONSES[0], *OUTPUT]},
        {"input": ASKED, "output": [*RESPONSES, *OUTPUT]},
        {"request": {"input": [USER, *RESPONSES]}, "response": {"object": "response", "output": OUTPUT}},
        {"input": json.dumps([USER]), "output": json.dumps(REPLY), "observations": OBSERVED},
        {"input": {"question": ASKED}, "output": {"choices": [{"message": REPLY}]}, "observations": OBSERVED},
        {"input": {"messages": GRAPH[:1]}, "output": {"messages": GRAPH}, "observations": OBSERVED},
        {"contents": GEMINI},
    ],
    ids=range(10),
)
def test_any_providers_log_is_one_ticket_its_tool_call_and_one_reply(record):
    [trace] = read(record)
    assert [(message.role, message.text) for message in trace.messages] == [("user", ASKED), ("assistant", SAID)]
    assert [(use.name, use.arguments, use.result) for use in trace.messages[1].tools] == [
        ("find", {"id": 17}, "shipped")
    ]
    assert trace.facts.tools == ["find"]


def test_a_request_and_response_say_nothing_of_tools_and_json_can_be_the_text():
    [trace] = read({"input": [USER], "output": '{"a": {"b": "hi"}}'}, output="output")
    assert (trace.replies, trace.facts.tools) == (['{"a": {"b": "hi"}}'], None)
    assert read({"input": ASKED, "output": '{"a": {"b": "hi"}}'}, output="output.a.b")[0].replies == ["hi"]


def test_a_simulated_customers_tools_and_tokens_are_not_the_agents():
    usage = {"prompt_tokens": 10, "completion_tokens": 2}
    messages = [
        {"role": "assistant", "content": "Reboot.", "usage": usage},
        {
            "role": "user",
            "content": None,
            "tool_calls": [{"id": "u", "name": "reboot", "arguments": {}}],
            "usage": usage,
        },
        {"role": "tool", "id": "u", "content": "done"},
        {"role": "user", "content": "It works \ud83d"},
    ]
    simulation = {"id": "x", "task_id": "t", "reward_info": {"reward": 1.0}, "agent_cost": 0, "messages": messages}
    [trace] = read({"info": {"environment_info": {"policy": "Rules."}}, "simulations": [simulation]})
    assert (trace.case_id, trace.reward, trace.messages[0].text, trace.facts.tools) == ("t", 1, "Rules.", [])
    assert trace.messages[2].tools[0].result == "done" and trace.model_dump_json()
    assert (trace.usage.input_tokens, trace.usage.cost) == (10, None)


def test_rewards_reach_the_ordinary_report_and_comparison(command):
    rewards = {0: [1, 1, 1, 0, 0, 0, 0, 0, 0, 0], 1: [1] * 9 + [0]}
    written([{"task_id": n, "trial": t, "reward": r, "traj": CHAT} for t in rewards for n, r in enumerate(rewards[t])])
    assert command("import", "log.json").status == 0
    report = command("report", "log", "--json").json
    assert report["pass_hat_k"] == pytest.approx({"1": 0.6, "2": 0.3}) and report["standard_error"] == pytest.approx(
        0.1
    )
    for trial in rewards:
        command("import", "log.json", "--trial", trial, "--label", f"t{trial}")
    overall = command("compare", "t0", "t1", "--json").json["overall"]
    assert (overall["fixed"], overall["broken"], overall["mcnemar_p"]) == (6, 0, 2 / 2**6)


def test_a_trace_that_nothing_can_judge_is_no_pass(command):
    report = command("import", written(CHAT), "--json").json
    assert (report["passed"], report["unscored"]) == (0, 1)


def test_a_mapping_is_previewed_without_saving(command):
    written(
        '{"n": 1, "log": [{"who": "buyer", "say": "[red]hi"}, {"who": "AI", "say": "hello"}], "stars": 5}', "a.jsonl"
    )
    pairs = ["id=n", "messages=log", "role=who", "content=say", "user=buyer", "reward=stars=4|5"]
    done = command("import", "a.jsonl", "--preview", *(f"--map={pair}" for pair in pairs))
    assert done.status == 0 and "PASS 1" in done.out and "ticket   [red]hi" in done.out and "stars=4|5" in done.out
    assert not Path("home/runs").exists()


def test_a_table_as_a_spreadsheet_saves_it():
    table = 'Export\n\nID;问题;Output;回答;Reward\n7;"a;\nb";no;好的;TRUE\n;;;;\n7;c;no;;0,5\n'
    first, second = read(table, "log.csv", input="问题", output="回答")
    assert (first.key, first.typed, first.replies, first.reward) == (("7", 0), "a;\nb", ["好的"], 1)
    assert (second.key, second.replies, second.reward, second.facts.tools) == (("7", 1), [], 0.5, None)


@pytest.mark.parametrize(
    ("content", "options", "said"),
    [
        ("", [], "holds no conversation"),
        ({"input": "", "output": "b"}, [], "message is empty"),
        ('{"input": "a", "output": "b"}\n{"input": oops}', [], "line 2, column 11"),
        ([{"q": {"text": "a"}}], [], "record 1: it holds no conversation. Use --map messages=PATH"),
        ([{"q": {"text": "a"}}], ["--map", "input=q.text"], "Use --map output=PATH. Its fields: q.text"),
        ([{"input": "a", "output": {"x": "b"}}], [], "--map output=PATH. It holds: x"),
        ([{"messages": CHAT}], ["--map", "reward=scor"], "No record has scor"),
        ([{"messages": CHAT}], ["--map", "colour=x"], "known field"),
        ([{"messages": CHAT}], ["--trial", "3"], "has no trial 3"),
        ([{"messages": CHAT, "reward": 4}], [], "is over 1"),
        ([{"messages": CHAT, "reward": "nan"}], [], "not a number"),
        ([{"messages": CHAT, "id": 1, "trial": 0}] * 2, [], "record 2: trial 0 of 1 is there twice"),
        ([{"messages": [{"role": "ghost", "content": "boo"}]}], [], "message 1 has the role 'ghost'"),
        ("[" * 100_000, [], "nested too deeply"),
    ],
    ids=range(14),
)
def test_a_wrong_file_is_explained_and_nothing_is_imported(command, content, options, said):
    done = command("import", written(content), *options)
    assert done.status == 2 and said in done.err and not Path("home/runs").exists()


_JSON = st.recursive(st.none() | st.integers() | st.text(max_size=3), st.lists, max_leaves=3)
_KIND = st.sampled_from(["tool_use", "tool_result", "image", "thinking", "function_call_output"])
_ODD = st.dictionaries(st.sampled_from(["name", "function", "id", "type", "text"]), _JSON | _KIND)
_MESSAGE = st.fixed_dictionaries(
    {"role": st.sampled_from(["user", "assistant", "tool"])},
    optional=dict.fromkeys(["content", "tool_calls", "name", "id"], _JSON | _ODD | st.lists(_ODD, max_size=2)),
)


@settings(derandomize=True, max_examples=200, deadline=None, database=None)
@given(st.lists(_MESSAGE | _JSON, max_size=4))
def test_odd_messages_keep_their_text_or_are_refused(items):
    try:
        messages = read_messages(items, {})
    except ValueError:
        return
    said = [item["content"] for item in items if item["role"] != "tool" and isinstance(item.get("content"), str)]
    assert set(said) - {""} <= {message.text for message in messages}
