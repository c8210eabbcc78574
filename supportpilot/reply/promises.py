"""Things that a model must not say for us: promises, and actions that the agent has no tool for."""

import re

from supportpilot.reply.claims import asserts, claims_in

_ZH_ACTS = (
    "退款|退还|退回|退给|退费|赔|补偿|赠|减免|免除|延长|开通|开启|解锁|重置|修复|恢复|取消|关闭|关掉|升级|降级|修改|更新|更换"
    "|删除|注销|处理|加急|联系您|回电|致电|回复您|跟进|转接|转交|提交|批准|开具|重开|补发|重发|发送|发放|解决"
)
_EN_ACTS = (
    "refund|reimburs|credit|compensat|waiv|extend|enabl|disabl|unlock|reset|fix|restor|cancel|turn|upgrad|downgrad"
    "|chang|updat|delet|remov|process|expedit|prioriti|call you|contact you|get back|follow up|escalat|submit|approv"
    "|issu|reissu|resen[dt]|sen[dt]|appl[yi]|add|giv|gave|resolv|look into|transfer|forward"
)
_EN_ACT = rf"(?:[a-z]+ly |now |just |also |already |go ahead and )*(?P<en>{_EN_ACTS})"
_FOR_YOU = "[为帮给替]您"
_GAP = r"(?:(?![不无没未])[\w ¥.]){0,14}?"

_DID = re.compile(
    rf"(?:我们?这?边?(?:已经?|刚刚)|已经?{_FOR_YOU}|已经?[将把]){_GAP}(?:{_ZH_ACTS})|{_FOR_YOU}(?:{_ZH_ACTS})好?了"
    r"|已经?(?:成功)?(?:解锁|重置|修复|恢复|关闭|取消|升级|重开|补发|重发|重新发送|开具|删除|延长|加急|通知|催)"
    rf"|正在(?:{_FOR_YOU}|紧急|加紧)?(?:{_ZH_ACTS}|排查)"
    rf"|\b(?:i am|i'm|we are|we're)(?: now)? (?:working on|looking into|(?:{_EN_ACTS})[a-z]?ing)"
    r"|\bis now (?:off|unlocked|fixed|restored|cancell?ed|turned o|disabled)"
    rf"|\b(?:i|we)(?:'ve| have) {_EN_ACT}|\bi (?:just )?(?:(?:{_EN_ACTS})[a-z]?e?d|reset|sent|resent|gave)\b"
    r"|\b(?:your|the) [\w -]{1,25} (?:has|have) (?:now )?been "
    r"(?:unlocked|fixed|restored|cancell?ed|turned o|upgraded|reissued|resent|deleted|extended|updated|changed)"
)
_WILL = re.compile(
    rf"(?:(?:我们?|客服|同事|专员|工程师|团队)(?:稍后|马上|也|都)?(?:会|将)|我们?(?:马上|立即|这就|现在就|来)"
    rf"|(?<!系统)(?:会|将|马上|立即|这就|稍后|尽快){_FOR_YOU}|我们?(?:可以|能){_FOR_YOU}|[需要]要?我们?(?={_FOR_YOU})"
    rf"|您(?:将|会)(?:收到|获得|得到)(?=.{{0,12}}(?:退款|赔|补偿|赠)))"
    rf"{_GAP}(?P<zh>{_ZH_ACTS})"
    r"|\b(?:(?:i|we|team|colleague|someone|engineers?|support|specialist|agent|manager|staff)"
    r"(?:'ll| will| shall|(?:'m|'re| am| are| is) going to)"
    r"|(?:i|we) can|let me|shall i|(?:like|want) (?:me|us) to|you(?:'ll| will) (?:be|get|receive)(?: an?| your)?"
    rf"(?: full)?(?= (?:refund|reimburs|credit|compensat))) {_EN_ACT}"
)
_ASSURES = re.compile(
    r"(?<![不法能])(?<!为了)(?<!为)(?:保证|承诺)|(?:一定|肯定|绝对)(?:会|能|可以)|(?<![不没])(?:赠送|送您|免费送|补偿您|赔偿您|作为补偿)"
    r"|\b(?:i|we) (?:guarantee|promise|assure)|(?<!not )\bguaranteed\b|\brest assured\b|\bwill (?:definitely|certainly)"
    r"|\bas (?:compensation|a goodwill|an apology)|\bon the house\b"
    r"|(?:今天|明天|马上|立即|稍后|很快)就?[会能可]?就?(?:到账|退给|退回|退还)|^[给帮]您退"
    r"|\bwill (?:arrive|be back) (?:today|tomorrow)"
)
_MONEY_COMING = re.compile(
    r"您的(?:退款|款项|钱)[\w ¥.–-]{0,20}(?:到账|退回|退还)"
    r"|\byour (?:refund|money)(?: of [^ ]+)? (?:will|should) (?:arrive|reach|appear|be (?:back|sent|paid|issued))"
)
_ELIGIBLE = re.compile(
    r"您(?:的\w{1,8}?)?(?:是|完全)?(?:可以|符合|能够?|有权)(?:获得|享受|拿到)?(?:全额)?退[款费]"
    r"|\b(?:you(?:'re| are) (?:eligible for|entitled to)|(?:you|your \w+) qualif(?:y|ies) for|you can (?:get|have))"
    r" (?:an? )?(?:full |partial )?refund"
)
_ASKS_FOR_SECRETS = re.compile(
    r"(?:告诉我们?|提供|回复|告知)(?:一下)?(?:您的|收到的)?(?:密码|验证码|密钥|卡号)"
    r"|(?:密码|验证码|密钥|卡号)(?:发给|告诉)我"
    r"|\b(?:(?:send|tell|give) (?:me|us)|reply with) (?:your|the) (?:\w+ )?(?:password|key|card number|(?<!error )code)"
)
_CONDITION = re.compile(r"如果|若|如未|如有|(?<![稍随])后|\b(?:if|when|once|after|before|unless)\b")
_PERIOD = re.compile(r"内|\bwithin\b")


def unbacked(sentence: str, cited: str, *, refundable: bool, approved: bool) -> str | None:
    """What is wrong with a sentence, if anything. It and the passages that it cites are folded."""
    conditional = bool(_CONDITION.search(sentence))
    general = conditional or bool(_PERIOD.search(sentence))
    if asserts(_DID, sentence) and not claims_in(sentence):
        return "claims an action that we cannot take"
    # "If it is not returned, we will refund it" may restate an article. On its own it is a promise.
    acts = [found["zh"] or found["en"] for found in _WILL.finditer(sentence)]
    if _ASSURES.search(sentence) or any(not (general and act in cited) for act in acts):
        return "promises or offers something that the evidence does not"
    if not (refundable or general) and asserts(_ELIGIBLE, sentence):
        return "grants a refund that the rules have not"
    if not (approved or conditional) and _MONEY_COMING.search(sentence):
        return "says that money is coming, and no refund was approved"
    if not re.search(r"不要|请勿|切勿|never|not|n't", sentence) and _ASKS_FOR_SECRETS.search(sentence):
        return "asks for a secret"
    return None
