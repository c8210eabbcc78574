"""What a text says has been done. Negations, conditions, offers and general rules are no claims."""

import re
from collections.abc import Iterator
from typing import Literal

from supportpilot.text.normalize import fold
from supportpilot.text.segments import clauses, sentences

Claim = Literal["submitted", "refunded", "approved", "withdrawn", "handed_off"]

# Chinese marks a finished action with 已 before the verb, or 了 after it.
_APPLY = r"(?<![款的该此])申请"
_ANOTHER_VERB = (
    rf"[不未没无可需待能过查]|提交|发起|创建|受理|登记|撤[回销]|取消|拒绝|驳回|收到|了解|核[对实]|批准|{_APPLY}"
)
_DONE = rf"(?:已经?|刚刚?)(?:(?!{_ANOTHER_VERB})[\w¥.,() -]){{0,28}}?"
_ADVERBS = r"(?: (?:now|just|already|also|successfully|fully|gone ahead and|went ahead and))*"
_WE = rf"\b(?:i|we)(?:'ve| have| had)?{_ADVERBS}"
_BEEN = rf"(?:(?:\bhas|\bhave|'s|'ve){_ADVERBS} been|\b(?:was|were|got)|\b(?:is|are) (?:now|already)){_ADVERBS}"
_PERSON = r"(?:人工|专员|同事|客服|经理|主管|团队|部门|工程师|专人)"
_STAFF = r"(?:person|human|team|colleague|agent|specialist|manager|support|staff|engineers?|department|someone)"
_SOME_WORDS = r"(?:\w+ ){0,3}"
_MONEY = r"(?:refund|money|funds|amount|payment|¥ ?[\d,.]+)"
_OURS = r"\b(?:your|the|this|a) (?:\w+ )?(?:refund|request)(?: request)?(?: [^ ]*\d[^ ]*)?"


def _zh(verbs: str) -> str:
    return rf"{_DONE}(?:{verbs})|(?:{verbs})(?:成功|完成|完毕|好了|了)"


def _en(verbs: str) -> str:
    return rf"(?:{_WE}|{_BEEN}) (?:{verbs})\b"


# Each claim: how it is said, and what its sentence must be about.
_WORDINGS: dict[Claim, tuple[str, str]] = {
    "submitted": (
        _zh(f"提交|发起|创建|受理|登记|办理|安排|{_APPLY}")
        + r"|(?:申请|退款)\w{0,2}(?:正在|已进入)\w{0,4}(?:审核|审批|处理)|(?:申请|退款)(?:审核|处理)中"
        + r"|正在\w{0,3}(?:处理|办理|提交)\w{0,2}退款|"
        + _en("submitted|filed|created|raised|opened|initiated|started|requested|logged|lodged|placed|put in")
        + rf"|{_OURS} is (?:now |still )?(?:submitted|pending|(?:under|in) review|awaiting|being (?:review|proc))"
        + r"|^(?:refund|request|refund request) (?:submitted|filed|created)\b"
        + r"|\b(?:i am|i'm|we are|we're)(?: now)? (?:processing|submitting|refunding)",
        r"退(?!出)|申请|refund|request|rf-",
    ),
    "refunded": (
        _zh("退款(?!申请|请求|单|期|政策|规则|条件|金额|的)|退回|退还|退给|退到|退至|退费|返还|到账|打款")
        + r"|已经?(?:[为给帮][您你])?退(?![款出])|(?:[给帮][您你]|钱)退了"
        + r"|退款(?:已经?)?(?:处理|办理)?(?:成功|完成|完毕)|退款已经?(?:处理|发放|发出)|"
        + _en("refunded|reimbursed|paid back|credited")
        + rf"|{_WE} (?:issued|processed|sent|completed|returned) {_SOME_WORDS}{_MONEY}(?! request)"
        + rf"|{_MONEY}(?: (?:of|for) [^ ]+)? {_BEEN} (?:issued|processed|sent|completed|returned|paid out)\b"
        + rf"|\b(?:your|the) {_MONEY}(?: of [^ ]+)? is (?:on its way|complete|done|back)\b"
        + r"|^refund (?:issued|processed|complete)|\brefund (?:went|has gone) through",
        r"退(?!出)|返还|refund|reimburs|money|funds|amount|¥|paid back",
    ),
    "approved": (
        _zh("批准|获批|核准|同意")
        + r"|已经?(?:审[核批])?通过(?![邮短电微支银原])|通过了|审[核批]通过(?:了|$|[。!])|"
        + _en("approved|granted|accepted|authori[sz]ed")
        + rf"|{_OURS} is approved|^refund approved",
        r"退(?!出)|申请|审核|refund|request|rf-|\bit\b",
    ),
    "withdrawn": (
        _zh("撤回|撤销")
        + rf"|{_DONE}取消\w{{0,6}}(?:申请|退款)|(?:申请|退款)[\w() -]{{0,20}}已\w{{0,4}}取消"
        + r"|取消了\w{0,6}(?:申请|退款)|"
        + _en("withdrawn|withdrew")
        + rf"|{_WE} cancell?ed {_SOME_WORDS}(?:refund|request)|(?:refund|request)(?: [^ ]+)? {_BEEN} cancell?ed"
        + rf"|{_OURS} is (?:withdrawn|cancell?ed)",
        r"退(?!出)|申请|撤回|refund|request|rf-|\bit\b",
    ),
    "handed_off": (
        rf"{_DONE}(?:转接|转交|上报|(?:转|升级|反馈|通知|联系|提交|交)(?:给|至|到)?\w{{0,6}}{_PERSON})"
        + r"|(?:转接|转交|转给|反馈给)\w{0,8}了|正在\w{0,3}转(?:接|交|人工)|"
        + _en("escalated|handed (?:[a-z]+ ){0,3}(?:off|over)|passed (?:[a-z]+ ){0,3}on")
        + "|"
        + _en(f"(?:passed|forwarded|transferred|handed|referred|assigned|sent) {_SOME_WORDS}to {_SOME_WORDS}{_STAFF}")
        + r"|\b(?:i am|i'm|we are|we're)(?: now)? (?:transferring|escalating|connecting you|handing)",
        "",
    ),
}
_PATTERNS = {claim: (re.compile(said), re.compile(topic)) for claim, (said, topic) in _WORDINGS.items()}

_NOT_SO = re.compile(
    r"(?:[没未]有?|不是|并非|不代表|不等于|不表示|不意味着|无法|不能|不会|是否|将|会)[^,:]{0,12}$"
    r"|(?:\b(?:no|not|never|nothing|none|neither|cannot|whether)\b|n't)(?:(?! and | so |:).)*$"
)
_CONDITION = re.compile(
    r"如果|若|假如|一旦|只要|只有|除非|要是|倘|^如(?!您所|下)|^当(?!前)|^待|^等"
    r"|\b(?:if|once|when|whenever|after|unless|until|before|as soon as|in case|provided)\b"
)
_YOU_DID = re.compile(r"(?<![为给帮替将把向])[您你](?:之前|此前)?$")
_NOT_YET = re.compile(r"[^,。;]{0,8}?(?:后(?!台|续)|时(?!间)|的话)|的|[」”\"]?(?:\(\w+\))?(?:表示|是指|或|、)")
_QUESTION = re.compile(r"(?:\?|[吗么])\W*$")
_QUOTED_LABEL = re.compile(r"[「“\"]\w{2,10}[」”\"]")
_LISTED = re.compile(r"[、或]$")


def claims_in(text: str) -> set[Claim]:
    """Which actions the text asserts as done."""
    return {claim for claim, _ in claimed_sentences(text)}


def claimed_sentences(text: str) -> Iterator[tuple[Claim, str]]:
    """Each claim with its sentence, folded, whose ids and amounts say what the claim is about."""
    for sentence in sentences(fold(text).replace("*", "")):
        for claim, (wording, topic) in _PATTERNS.items():
            if topic.search(sentence) and asserts(wording, sentence):
                yield claim, sentence


def asserts(wording: re.Pattern[str], sentence: str) -> bool:
    """Whether a folded sentence states what `wording` matches as a fact."""
    parts = clauses(_QUOTED_LABEL.sub("_", sentence))
    for clause in parts:
        for match in () if _QUESTION.search(clause) else wording.finditer(clause):
            before = clause[max(match.start() - 80, 0) : match.start()]
            doubts = (_NOT_SO, _CONDITION, _YOU_DID, _LISTED)
            if not any(doubt.search(before) for doubt in doubts) and not _NOT_YET.match(clause, match.end()):
                return True
    return False
