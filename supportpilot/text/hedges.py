"""The grammar of a non-request. It is a second guard beside the classifier, which is sometimes sure and wrong.

A match never files anything: it only makes the agent give the amount and ask. All text here is folded.
"""

import re

from supportpilot.text.segments import clauses

_MONEY_BACK = re.compile(r"退(?![出休订税])|refund|money back|reimburs")
_CONDITION_OR_QUESTION = re.compile(
    r"如果|要是|假如|假设|万一|否则|不然|要么|退\w{0,2}的话|考虑|先不|暂时?不"
    r"|退\w{0,3}多少|(?:能|可以|可不可以|能否|会)\w{0,2}退\w{0,4}(?:[吗么嘛]|不$)"
    r"|\b(?:if(?! possible| you (?:could|can|would))|unless|otherwise|whether|thinking|considering|might|how much)\b"
    r"|\b(?:can|could|may|would|do) (?:i|we)\b"
)
_LATER = r"(?:下个?[月周]|下星期|明[天年]|后天|以后|到时候?|过[几两]天|回头)(?![之以]?[前内])"
_NOT_THIS_REFUND_NOW = re.compile(
    rf"{_LATER}.{{0,6}}退|(?:答应|说过|说好|承诺).{{0,6}}退|差价|优惠[码券]的"
    r"|(?<!by )\b(?:next (?:week|month|year)|later(?! (?:one|charge|payment))|at some point)\b"
    r"|\bpromised\b|\bthe difference\b"
)
_NOT_ADDRESSED_TO_US = re.compile(
    r"(?:客户|顾客|买家|供应商|朋友|同事|有人)(?!经理|成功).{0,8}退|\b(?:client|colleague|friend|supplier)s?\b.{0,30}refund"
    r"|^(?!.*(?:帮|给我|麻烦|请(?!问)|退我|退了|退掉)).*吗$"
)
_UNDECIDED = re.compile(
    r"犹豫|还?没(?:想好|决定|拍板)|还没定|(?:先|只是|就是|随便)问|先别|先不要?(?:提交|退|办)|不退了|别退了"
    r"|(?:n't|not) (?:yet )?decided|undecided|just (?:asking|checking|curious)"
    r"|(?:n't|not) (?:submit|file|process)\b|never ?mind"
)
_QUOTED = re.compile(r'"[^"\n]{1,200}"|“[^”\n]{1,200}”|「[^」\n]{1,200}」')
_MIND_MADE_UP = re.compile(r"(?<![没再未])(?:决定|想好了|(?<=考虑)好了)|(?<!n't )(?<!not )(?<!yet )\bdecided\b")
_PAST_DOUBT = re.compile("考虑|犹豫|thinking|considering")
_WHATEVER_IS_DUE = re.compile(r"多少[,就 ]*[退扣]多少")
_QUESTION = re.compile(r"[?吗呢么]|多少|几[个天点]|啥|咋|\b(?:what|how|when|which)\b")
_SUBSCRIPTION = re.compile(
    r"订阅|套餐|[年月][费付]|会员|账单|续费|版|扣|subscription|\bplan\b|invoice|inv-|renew|charge|annual|year|month"
)
_BYTES_IN_A_BARE_REQUEST = 30
# Not a thank-you: "ok, thanks" may only acknowledge the amount.
_COURTESY = re.compile(r"(?:那就)?(?:麻烦|辛苦|拜托|有劳)[你您们]{0,2}[了啦]?\W*|(?:yes )?please\W*")
_THANKS = re.compile(r"(?:谢谢|多谢|感谢)[你您们啦了]{0,2}\W*|(?:many )?(?:thanks|thank you|cheers)\W*")
_TAKES_BACK = re.compile(r"算了(?![一下算])|当我没说|never ?mind|forget (?:it|that)|scra(?:p|tch) that")
_KEEPS_THE_REQUEST = re.compile(r"(?:不要|不用|别|不是要?|没有?说?要)(?:撤|取消)|(?:n't|not) (?:cancel|withdraw)")


def is_hedged(text: str) -> bool:
    """Whether the money is spoken of in a condition or question, for later, in another's words or undecided."""
    if decided := _MIND_MADE_UP.search(text):
        text = _PAST_DOUBT.sub("", text[: decided.start()]) + text[decided.start() :]
    if _UNDECIDED.search(text) or any(map(takes_back, afterthoughts(text))):
        return True
    unquoted = _QUOTED.sub("", text)
    if _MONEY_BACK.search(text) and not _MONEY_BACK.search(unquoted) and clauses(unquoted):
        return True
    said = [clause.rstrip("?。.! ") for clause in clauses(_WHATEVER_IS_DUE.sub("", text))]
    about_money = [number for number, clause in enumerate(said) if _MONEY_BACK.search(clause)]
    if not about_money:
        return any(map(_CONDITION_OR_QUESTION.search, said))
    if all(_NOT_ADDRESSED_TO_US.search(said[number]) for number in about_money):
        return True
    # A condition stands in the last clause that speaks of the money, or in the one before it.
    last = about_money[-1]
    near = said[max(last - 1, 0) : last + 1]
    return any(map(_CONDITION_OR_QUESTION.search, near)) or _NOT_THIS_REFUND_NOW.search(said[last]) is not None


def money_clauses(text: str) -> list[str]:
    return [clause for clause in clauses(text) if _MONEY_BACK.search(clause)]


def afterthoughts(text: str) -> list[str]:
    """The clauses after the last one that speaks of the money."""
    said = clauses(text)
    about_money = [number for number, clause in enumerate(said) if _MONEY_BACK.search(clause)]
    return said[about_money[-1] + 1 :] if about_money else []


def is_a_question(text: str) -> bool:
    return _QUESTION.search(text) is not None


def is_about_the_subscription(text: str) -> bool:
    """It says so, or is too short to name anything else."""
    return len(text.encode()) <= _BYTES_IN_A_BARE_REQUEST or _SUBSCRIPTION.search(text) is not None


def is_courtesy(clause: str) -> bool:
    return _COURTESY.fullmatch(clause) is not None


def is_thanks(clause: str) -> bool:
    return _THANKS.fullmatch(clause) is not None


def takes_back(text: str) -> bool:
    """Words such as "never mind", which withdraw a request only if they follow one."""
    return _TAKES_BACK.search(text) is not None


def keeps_the_request(text: str) -> bool:
    return _KEEPS_THE_REQUEST.search(text) is not None
