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
_ADVERBS = r"(?: (?:now|just|already|also|[a-z]+ly|gone ahead and|went ahead and))*"
_PERSON = r"(?:人工|专员|同事|客服|经理|主管|团队|部门|工程师|专人|坐席|二线|技术支持|研发|工作人员)(?!审|复核)"
_STAFF = (
    r"(?:person|human|team|colleagues?|agents?|specialists?|manager|supervisor|representative|support|staff"
    r"|engineers?|engineering|department|someone|finance|reviewer)\b(?!.{0,20} for (?:review|approval))"
)
# Who did it: we, our staff, or nobody named, as in "Refunded ¥950".
_WE = (
    rf"(?:(?:\b(?:i|we)|\b{_STAFF})(?:'ve| have| has| had)?{_ADVERBS} "
    r"|^(?:just )?(?=[a-z]+ (?:your|the|this|it|you|to|¥)))"
)
_BEEN = rf"(?:(?:\bhas|\bhave|'s|'ve){_ADVERBS} been|\b(?:was|were|got)|\b(?:is|are) (?:now|already)){_ADVERBS}"
_IS = r"(?: is| are|'s|'re)(?: now| still| already| currently)?"
_SOME_WORDS = r"(?:[\w¥.,-]+ ){0,3}"
_DETAILS = r"(?: (?:of|for|on)(?: invoice| your \w+)? [^ ]+| [^ ]*\d[^ ]*){0,2}"
_MONEY = r"(?:refund|money|funds|amount|payment|¥ ?[\d,.]+)"
_OURS = rf"\b(?:your|the|this|a) (?!api )(?:\w+ )?(?:refund|request)(?: request)?{_DETAILS}"
_REQUEST_ZH = r"(?:申请|退款)"


def _zh(verbs: str) -> str:
    return rf"{_DONE}(?:{verbs})|(?:{verbs})(?:成功|完成|完毕|(?:好|掉|[上下过回出][去来])?了)"


def _en(verbs: str) -> str:
    return rf"(?:{_WE}|{_BEEN} )(?:{verbs})\b"


def _any(*wordings: str) -> re.Pattern[str]:
    return re.compile("|".join(wordings))


# Each claim: how it is said, as an act or as the state that the act leaves, and what its sentence must be about.
_WORDINGS: dict[Claim, tuple[re.Pattern[str], re.Pattern[str]]] = {
    "submitted": (
        _any(
            _zh(f"提交|发起|创建|受理|登记|办理|安排|{_APPLY}"),
            rf"{_REQUEST_ZH}\w{{0,2}}(?:正在|已进入|处于)\w{{0,4}}(?:审核|审批|处理)|{_REQUEST_ZH}(?:审核|处理)中",
            r"正在\w{0,3}(?:处理|办理|提交)\w{0,2}退款",
            _en("submitted|filed|created|raised|opened|initiated|started|requested|logged|lodged|placed|put in"),
            rf"{_OURS}{_IS} (?:submitted|pending|open|awaiting|with (?:our|finance))",
            rf"{_OURS}{_IS} (?:(?:under|in) review|being (?:review|proc))",
            r"^(?:refund|request|refund request) (?:submitted|filed|created)\b",
            r"\b(?:i am|i'm|we are|we're)(?: now)? (?:processing|submitting|refunding)",
        ),
        _any(r"退(?!出)|申请|refund|request|rf-"),
    ),
    "refunded": (
        _any(
            _zh("退款(?!申请|请求|单|工单|流程|期|政策|规则|条件|金额|的)|退[回还给到至费]|返还|打款"),
            rf"退款[^,]{{0,20}}?(?:{_zh('[到入]账')})",
            _zh("[打转返汇]回|回到|汇[出入]|[打汇返][到至]|打给|冲正"),
            r"已经?(?:[为给帮][您你])?退(?![款出])|(?:[给帮][您你]|钱)退(?:好|掉|[过回]去)?了",
            r"退款(?:已经?)?(?:处理|办理)?(?:成功|完成|完毕)|退款已经?(?:处理|发放|发出|在路上)",
            _en("refunded|reimbursed|repaid|paid (?:you )?back|credited|marked (?:it )?as refunded"),
            rf"{_WE}(?:issued|processed|sent|completed|returned|transferred|wired) {_SOME_WORDS}{_MONEY}(?! request)",
            rf"{_MONEY}{_DETAILS} {_BEEN} (?:issued|processed|sent|returned|paid out|released)\b",
            rf"(?:refund{_DETAILS} {_BEEN} completed|{_MONEY}{_DETAILS} {_BEEN} transferred (?:back|to your))\b",
            rf"{_WE}reversed {_SOME_WORDS}(?:charge|payment)|(?:charge|payment){_DETAILS} {_BEEN} reversed",
            rf"\b(?:your|the) {_MONEY}{_DETAILS}{_IS} (?:on (?:its|the) way|complete|done|back)\b",
            r"\byou(?:'ve| have)(?: now)? received your refund",
            r"^refund (?:issued|processed|complete)|\brefund (?:went through|has (?:gone|arrived|landed)|was success)",
        ),
        _any(r"退(?!出)|返还|钱|款|费用|\d ?元|冲正|refund|reimburs|money|funds|amount|¥|paid (?:you )?back|reversed"),
    ),
    "approved": (
        _any(
            _zh("批准|获[批准]|核准|同意|(?<![审一这那])批(?![量次])"),
            r"已经?(?:审[核批])?通过(?![邮短电微支银原])|通过了|审[核批]通过(?:了|$|[。!])|(?:获得|得到)批准|结果[是为:]通过",
            _en("approved|granted|accepted(?! by the api)|authori[sz]ed|signed off|cleared by|okayed|green-?lit"),
            rf"{_OURS}(?:{_IS} approved| (?:has )?(?:passed|cleared) (?:\w+ )?review| (?:has|got) the green light)",
            r"^refund approved",
        ),
        _any(r"退(?!出)|申请|审核|refund|request|rf-|\bit\b"),
    ),
    "withdrawn": (
        _any(
            _zh("撤"),
            rf"{_DONE}(?:取消|关闭|终止|作废|删除)\w{{0,6}}{_REQUEST_ZH}|(?:取消|关闭|终止)了\w{{0,6}}{_REQUEST_ZH}",
            rf"{_REQUEST_ZH}[\w() -]{{0,20}}已\w{{0,4}}取消",
            r"申请[a-z\d() -]{0,20}(?:已\w{0,4}(?:关闭|[终中]止|作废)|(?:取消|作废)了)",
            _en("withdrawn|withdrew|retracted"),
            rf"{_WE}(?:cancell?ed|called off|closed|removed|stopped|dropped) {_SOME_WORDS}(?:refund|request)",
            rf"(?:refund|request){_DETAILS} {_BEEN} cancell?ed",
            rf"refund(?: request)?{_DETAILS} {_BEEN} (?:called off|closed|removed|stopped|dropped|voided)",
            rf"{_OURS}{_IS} (?:withdrawn|cancell?ed|no longer (?:active|open|pending))",
        ),
        _any(r"退(?!出)|申请|撤回|refund|request|rf-|\bit\b"),
    ),
    "handed_off": (
        _any(
            rf"{_DONE}(?:转接|转交(?!\w{{0,4}}审)|上报)",
            rf"{_DONE}(?:转|升级|反馈|通知|联系|提交|交|安排|分配|指派|同步|接入|进入|叫|请|让)\w{{0,7}}{_PERSON}",
            r"(?:转接|转交|转给|反馈给)\w{0,8}了|正在\w{0,3}转(?:接|交|人工)|(?:工单|问题)已经?升级",
            rf"{_PERSON}(?:已经?|正在)(?:接手|介入|接入|在?跟进)|您已进入人工(?!审|复核)",
            _en("escalated|handed (?:[a-z]+ ){0,3}(?:off|over)|passed (?:[a-z]+ ){0,3}on|taken over"),
            _en(
                "(?:passed|forwarded|transferred|handed|referred|assigned|sent|routed|flagged|raised|reported)"
                f" {_SOME_WORDS}(?:to|for|with) (?!your (?:\\w+ )?team){_SOME_WORDS}{_STAFF}"
            ),
            rf"{_WE}(?:notified|alerted|contacted|informed|asked(?! for| you)|(?:looped|brought) in)"
            rf" {_SOME_WORDS}{_STAFF}",
            rf"\b(?:ticket|case|conversation|issue|you){_IS} (?:with|in the queue for) {_SOME_WORDS}{_STAFF}",
            r"\b(?:i am|i'm|we are|we're)(?: now)? (?:transferring|escalating|connecting you|handing)",
            r"^(?:transferring|connecting|handing) you\b",
        ),
        _any(""),
    ),
}
# No list of verbs is complete. So any other act that is done or under way, short of reading or refusing, is a claim
# about whatever its clause names. Of a refund, it says at least that a request exists.
_NO_ACT_ZH = r"[不未没无可需能查看算拒驳]|超|过期|收到|了解|核[对实]|说明|记下|付|是|含|有(?!您)|记录"
_NO_ACT = (
    r"(?:not|never|checked|looked|reviewed|calculated|worked|found|noted|received|read|seen|understood|explained"
    r"|verified|quoted|mentioned|included|attached|described|outlined|listed|assessed|estimated|considered|shared"
    r"|declined|rejected|denied|refused|turned|expired|needed|based|paid|charged|required|limited|allowed"
    r"|offered|asked|passed|wanted|waiting for you|been|haven|even|often|then)\b"
)
_VERB = rf"(?!{_NO_ACT})(?:[a-z]{{2,}}(?:ed|en)|set|put|sent|made|got|let|told|begun|gone)\b"
_ANY_ACT = _any(
    rf"(?:已经?(?!经)|正在|正(?=等)|(?:目前|现在)在|处于)(?![^,]{{0,8}}?(?:{_NO_ACT_ZH})|\w{{1,3}}(?<!您)的|[^,]*的话)\w+",
    rf"[给帮替为]您(?![^,]{{0,8}}?(?:{_NO_ACT_ZH}))\w{{1,12}}了",
    rf"(?<!you)(?<!that)(?<!which)(?: has| have|'ve){_ADVERBS}(?: been)? {_VERB}",
    rf"\b(?:i|we)(?:{_ADVERBS} {_VERB}| went ahead)",
    rf"\b(?:is|are) (?:now|already) (?!{_NO_ACT}|eligible|available|possible|past|outside|within)",
    r"\b(?:is|are) (?:queued|confirmed|under ?way|in(?: progress| the queue|\W*$))",
)
_NAMED: dict[Claim, re.Pattern[str]] = {
    "refunded": _any(
        r"(?:钱|款|费用|\d ?元)\w*(?:[还打划转]给您|给您[还打划转]|[划还]回)",
        rf"{_MONEY} (?:back (?:on|to|in)|returned)",
    ),
    "submitted": _any(
        "退款(?!期|政策|规则|条件|金额)",
        r"(?<!about )\b(?:your|the|this|a) (?:\w+ )?refund\b(?! (?:polic|rule|amount|window|period|elig|question))",
    ),
    "handed_off": _any(f"(?<!您的){_PERSON}", rf"\b(?:our|an?|my) {_SOME_WORDS}{_STAFF}"),
}

_NOT_SO = re.compile(
    r"(?:[没未]有?|不是|并非|不代表|不等于|不表示|不意味着|无法|不能|不会|是否|将|会)[^,:]{0,12}$"
    r"|(?:\b(?:no|not|never|nothing|none|neither|cannot|whether)\b|n't)(?:(?! and | so |:| [-–] |—).)*$"
)
_CONDITION = re.compile(
    r"如果|若|假如|一旦|只要|只有|除非|要是|倘|^如(?!您所|下)|^当(?!前)|^待|^等"
    r"|\b(?:if|once|when|whenever|after(?! \w+ing )|unless|until|before|as soon as|in case|provided)\b"
)
_REASSURANCE = re.compile(r"^(?:没问题|没关系|no (?:problem|worries) (?=i\b|we\b|your ))")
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
        said = [c for c, (wording, topic) in _WORDINGS.items() if topic.search(sentence) and asserts(wording, sentence)]
        yield from ((claim, sentence) for claim in said or _implied(sentence))


def _implied(sentence: str) -> list[Claim]:
    acts = [clause for clause in clauses(sentence) if asserts(_ANY_ACT, clause)]
    return [claim for claim, named in _NAMED.items() if any(map(named.search, acts))][:1]


def asserts(wording: re.Pattern[str], sentence: str) -> bool:
    """Whether a folded sentence states what `wording` matches as a fact."""
    parts = clauses(_QUOTED_LABEL.sub("_", _REASSURANCE.sub("", sentence)))
    for clause in parts:
        for match in () if _QUESTION.search(clause) else wording.finditer(clause):
            before = clause[max(match.start() - 80, 0) : match.start()]
            doubts = (_NOT_SO, _CONDITION, _YOU_DID, _LISTED)
            if not any(doubt.search(before) for doubt in doubts) and not _NOT_YET.match(clause, match.end()):
                return True
    return False
