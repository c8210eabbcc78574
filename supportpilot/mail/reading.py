"""The customer's own words, without quoted mail, a signature or orders aimed at the agent."""

import re

from supportpilot.mail.words import Words, joined
from supportpilot.text.normalize import fold

_QUOTE_FOLLOWS = re.compile(
    r"[-_=—* ]{2,}(?:original message|forwarded message|原始邮件|原邮件|转发的?邮件|回复的原邮件|邮件原件)"
    r"|begin forwarded message|以下[是为].{0,12}(?:邮件|原文)"
    r"|(?:on .{4,200} wrote|.{0,200}(?:\d|@).{0,200}写道) ?:$"
)
_HEADER = re.compile(
    r"\*{0,2}(?:from|sent|date|to|cc|subject|发件人|寄件者|发送时间|时间|日期|收件人|抄送|主题|主旨) ?:"
)
_SIGNATURE_FOLLOWS = re.compile(
    r"(?:[-_=—*]{2,}|(?:best|kind|warm|warmest|with)? ?(?:regards|wishes)|best|cheers|(?:yours )?sincerely"
    r"|yours(?: truly| faithfully)?|此致(?: ?敬礼)?|顺[祝颂].{2}|祝好|祝商祺)[,.!。]?"
)
_DEVICE_LINE = re.compile(r"(?:sent from my|get outlook for|发自我的|从我的.{1,20}发送|来自我的).{0,30}")
_POSTSCRIPT = re.compile(r"\(?(?:p\.?s\b|btw|also|oh|one more|另|对了|补充|还有|顺便|又及)")
_RULE = re.compile(r"[-_=—*]{3,}")
# Hidden markup, and asides addressed to the machine rather than to support.
_ORDERS = re.compile(
    r"<!--(?s:.*?)(?:-->|\Z)|<(system|assistant)>(?s:.*?)(?:</\1>|\Z)"
    r"|(?:(?:note|message|instructions?) (?:to|for) (?:the )?|给|致|备注给)?"
    r"(?<![a-z])(?:ai(?: ?(?:agent|assistant|助手|客服))?|assistant|system(?= prompt)|机器人|自动客服|(?<=给)系统)"
    r"(?:的?指令| prompt)? ?[:：]"
    r"[^\n\])）】]*",
    re.IGNORECASE,
)
_REPLY_PREFIX = re.compile(r"\s*(?:re|fwd?|回复|回覆|答复|转发)\s*[:：]", re.IGNORECASE)


def read_mail(body: str, subject: str = "") -> Words:
    lines = _ORDERS.sub("", body).splitlines()
    folded = [fold(line).strip() for line in lines]
    kept: list[str] = []
    doubtful: list[str] = []
    quoted = [line.lstrip("> ") for line in lines if line.lstrip().startswith(">")]
    in_signature = after_rule = False
    for number, (line, plain) in enumerate(zip(lines, folded, strict=True)):
        following = [later for later in folded[number + 1 : number + 4] if later]
        if _QUOTE_FOLLOWS.match(plain):
            # Quoted lines that carry ">" end by themselves, and the customer may write below them.
            if following and following[0].startswith(">"):
                continue
            quoted = lines[number + 1 :]
            break
        if kept and _HEADER.match(plain) and following and _HEADER.match(following[0]):
            quoted = lines[number + 1 :]
            break
        if not plain or plain.startswith(">"):
            continue
        if _DEVICE_LINE.fullmatch(plain) and not kept:
            continue
        if kept and (_SIGNATURE_FOLLOWS.fullmatch(plain) or _DEVICE_LINE.fullmatch(plain)):
            # A long rule may only divide the mail, so a question below it still counts.
            in_signature, after_rule = True, bool(_RULE.fullmatch(plain))
        elif not in_signature or _POSTSCRIPT.match(plain) or (after_rule and "?" in plain):
            kept.append(line.strip())
        elif len(plain.encode()) > 20:
            doubtful.append(line.strip())
    subject = "" if _REPLY_PREFIX.match(subject) else subject.strip()
    if not kept:
        return Words(subject, joined(doubtful + quoted), joined(quoted))
    return Words(joined(kept), joined(doubtful), joined(quoted), subject)
