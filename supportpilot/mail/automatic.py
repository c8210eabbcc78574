"""Tells mail that no person wrote. Silence is the worse error, so whatever might ask for something is a person's."""

import re

from supportpilot.mail.lines import ADDRESS
from supportpilot.mail.subjects import announces_a_machine, announces_an_automatic_reply, suggests_a_machine
from supportpilot.text.normalize import fold
from supportpilot.text.segments import sentences

_LONGEST = 3000
# Help desks open their mail with a marker between hash signs.
_MARKER = re.compile(r"\A##[^#\n]{1,100}##\s*")
_SALUTATION = (
    r"\W*(?:(?:hi|hello|dear)\b[^,.!\n]{0,30}\W+|[^,。\n]{0,8}[你您]好\W+)?"
    r"(?:(?:thanks|thank you) for [^,.!\n]{0,50}\W+)?(?:(?:sorry|please note)(?: that)?\W+)?"
)
_GREETING = re.compile(rf"\A{_SALUTATION}")
# A machine that says so in its first words.
_DECLARED = re.compile(
    rf"{_SALUTATION}(?:this is an? auto(?:mat(?:ed|ic|ically)|-)?[ -]?(?:generated )?(?:reply|response|acknowledg)"
    r"|auto(?:matic|mated)?[- ]?(?:reply|response) ?[:\]\n]|this is the mail system at"
    r"|this message was created automatically by mail|delivery has failed to these|address not found\s+your message"
    r"|delivery to the following recipients? (?:has )?failed|your message\s+to:.{0,400}was (?:read|deleted)"
    r"|(?:这是|此为|本邮件[为是]|此邮件[为是])[^,。\n]{0,16}(?:自动[回答]复|已读回执)|自动回复[:\]】])",
    re.DOTALL,
)
_INSTRUCTS = re.compile(
    # In "go ahead and …", the verb that follows decides.
    r"\bplease (?:go ahead and )?+(?!note|contact|reach|call|e-?mail|(?:do not|don't) re(?:ply|spond)|direct"
    r"|allow|expect|visit|try|check"
    r"|include|be |feel|re-?send|forward|refer|see|write|leave|get in|use|send (?:mail|your|an?))\w[^.!\n]{0,200}"
)
_THEIR_OWN = re.compile(r"\b(?:my|our|it)\b")
_WRITER, _READER = re.compile(r"\b(?:i|my|me)\b|我(?!们)"), re.compile(r"\byour\b|您|你的")
_ECHOED_SUBJECT = re.compile(r"^\W*subject:.*", re.MULTILINE)
_ASKS = re.compile(
    r"\?|\b(?:i|we)(?:'d| would| still| also| just)? (?:want|need(?! to be)|like|demand)|\b(?:can|could|would) you\b"
    r"|\bmy (?:account|card|order|parcel|package)"
    r"|我(?:们)?(?:要|想|需要)|帮我|给我|请问|怎么|为什么|[吗呢]|我的(?:账|订单|包裹|快递)"
)
_TELLTALE = re.compile(
    r"\b(?:i am|i'm|i will be|i'll be|we are) (?:currently |now )?"
    r"(?:out of|away|on (?:\w+ )?(?:leave|vacation|holiday))"
    r"|office (?:is|will be) closed|auto(?:mat(?:ed|ic|ically)|-)|(?:not |un)monitored|do not reply"
    r"|(?:we have|we've|we) received your|your \w+ (?:\S+ )?(?:has been|was) (?:received|read|logged|created)"
    r"|your (?:message|e-?mail|mail) .{0,90}(?:be|wasn't|was not) delivered|no longer (?:with|works?)"
    r"|自动(?:回复|答复|发送|发出)|请?勿(?:直接)?回复|无人(?:值守|查看|查收)|休假|休年假|不在办公室|出差|已离职|无法投递|退信"
    r"|(?:来信|邮件)我?(?:已经?|均已)(?:收到|收悉|阅读).{0,40}(?:尽快|回复|答复)|已经?收到[您你]的.{0,40}(?:尽快|回复|答复)",
    re.DOTALL,
)
_WHOM_TO_ASK = re.compile(
    r"\b(?i:contact(?:ing)?|colleague|e-?mail|call|to|at|dear|hi|hello|with|or) (?:[A-Z][\w&'-]* ?){1,3}"
    r"|(?<=[联聯][系繫])(?:我的?同事)?[^我\W]{2,3}"
)
_REFERENCE = re.compile(rf"{ADDRESS.pattern}|https?://\S+|(?<![a-z\d])[a-z#-]{{0,8}}\d[a-z\d:/.-]*")
# All that such notices are made of. One word from outside, be it "yes" or "charged", shows a person.
_STOCK = re.compile(
    r"\b(?:do not reply|(?:is|are) not (?:monitored|read)|(?:could not|couldn't|cannot|can't|will not|won't|may not)"
    r" be|(?:was not|wasn't) delivered|no (?:longer|one|access|reply is)|(?:to|about) it"
    r"|(?:contacting|to) us|get back|to you"
    r"|i'm|i'll|we've|we'll|i|we|am|are|is|was|be|been|being|have|has|will|may|can|a|an|the|this|of|to|in|on|at|for"
    r"|from|with|and|or|as|by|if|until|till|through|between|during|within|upon|when|after|while|that|our|my|your|you"
    r"|hi|hello|dear|there|thanks?|sorry|please|note|regards|best|kind|patience|understanding|currently|now|out|office"
    r"|away|annual|parental|maternity|sick|business|trip|travell?ing|leave|vacation|holidays?|closed|return(?:ing|s)?"
    r"|back|limited|intermittent|access|e-?mails?|mail|mailbox|inbox|address|messages?|respond|responses?|reply|replies"
    r"|delay(?:ed|s)?|soon|possible|shortly|urgent|immediate|matters?|anything|assistance|[ei]nquir(?:y|ies)|contact"
    r"|contacting|reach|reaching|colleague|otherwise|meantime|auto|automated|automatic|automatically|generated|sent"
    r"|unmonitored|nobody|read|received|logged|created|request|ticket|case|reference|number|team|member|support|touch"
    r"|review|reviewed|working|works?|days?|hours?|week|next|delivered|found|because|unable|company|notification"
    r"|(?:mon|tues|wednes|thurs|fri|satur|sun)day|jan(?:uary)?|feb(?:ruary)?|march|april|june|july|august"
    r"|(?:sept|nov|dec)(?:ember)?|oct(?:ober)?)\b"
    r"|请?勿(?:直接)?回复|不在办公室|无法(?:及时|亲自|立即)?(?:回复|处理|查看|查收|投递)|不便|如有|如需|若有|紧急|急事|事[务宜项情]|这是|一封"
    r"|系统|自动|回复|答复|发送|发出|邮件|邮箱|来信|留言|已经?|收到|收悉|阅读|尽快|稍后|及时|谢谢|感谢|抱歉|[您你]好|给[您你]|本人|我们|目前|现在|正在"
    r"|休年?假|假期|出差|期间|返回|返岗|回来|上班|联系|致电|拨打|电话|同事|工作日|处理|谅解|见谅|理解|耐心|等待|无人|值守|查看|查收|离职|办公室|可能|退信"
    r"|[您你我的将会于在至到从后内中请本此为由是个年月日号周一二三四五下和与并]|[\W_]+",
)
_ASKS_FOR_US = re.compile(
    r"请(?:你们|您)?(?:尽快|及时)?(?:处理|回复|答复|联系我(?!的?同事)|致电我)|please (?:reply|respond|review)"
)


def says_it_is_automatic(said: str, subject: str) -> bool:
    return announces_a_machine(subject) or bool(_DECLARED.match(_opening(said)))


def is_automatic(said: str, subject: str) -> bool:
    """`said` is all that the sender may have written, without quotes."""
    plain = _opening(said)
    if says_it_is_automatic(said, subject):
        plain = _REFERENCE.sub(" ", _ECHOED_SUBJECT.sub("", plain))
        # Notices instruct their readers too. After a second sign, only an order about the writer's own affairs counts.
        declared = _DECLARED.match(plain)
        if not (declared or announces_an_automatic_reply(subject)) and _opens_with_its_writer(plain):
            return False
        twice = _TELLTALE.search(plain, declared.end() if declared else 0)
        orders = [order for order in _INSTRUCTS.findall(plain) if not twice or _THEIR_OWN.search(order)]
        return not (orders or _ASKS.search(plain))
    suspected = suggests_a_machine(subject) or _TELLTALE.search(plain)
    if not suspected or len(said) > _LONGEST or _ASKS_FOR_US.search(plain) or "?" in plain:
        return False
    return not _STOCK.sub("", _REFERENCE.sub(" ", fold(_WHOM_TO_ASK.sub(" ", _MARKER.sub("", said)))))


def _opens_with_its_writer(plain: str) -> bool:
    """A bounce is about its reader's mail. A person may copy its subject, but tells of their own."""
    first = "".join(sentences(_GREETING.sub("", plain))[:1])
    return bool(_WRITER.search(first)) and not _READER.search(first)


def _opening(said: str) -> str:
    return fold(_MARKER.sub("", said[:_LONGEST]))
