"""What a subject line says about its mail."""

import re

from supportpilot.text.normalize import fold

_TAGS = r"(?:[\[【(*]{1,3}[^\]】)*]{0,40}[\]】)*]{1,3}:? ?|(?:ext|external|外部邮件) ?: ?){0,5}"
_ECHO = re.compile(
    rf"{_TAGS}(?:re|fwd?|aw|wg|sv|vs|vb|vl|tr|rv|r|i|res|enc|rif|antw|doorst|odp|pd|ynt|ilt|отв|ответ|απ|σχετ"
    r"|ré|vá|atb|bls|回复|回覆|答复|答覆|转发|转寄|返信|転送|회신|답장|전달) ?(?:[\[(]\d+[\])])? ?:|\[fwd?:"
)
_AUTOMATIC = re.compile(
    r"(?:(?P<reply>auto(?:matic|mated)?[- ]?(?:reply|response)|out of (?:the )?office(?: auto-?reply| reply)?"
    r"|automatische antwort|abwesenheitsnotiz|réponse automatique|respuesta automática|resposta automática"
    r"|risposta automatica|automatisch antwoord|auto(?:matisk )?svar|автоматический ответ|自动応答|자동 회신"
    r"|(?:假期|休假|qq ?邮箱)?自动[回答][复覆])"
    r"|undeliver(?:able|ed)(?: mail(?: returned to sender)?)?|returned mail|failure notice|mail delivery fail(?:ed|ure)"
    r"|delivery (?:status notification|failure|has failed)|(?:read|return|delivery) receipt"
    r"|(?:系统)?退信(?:通知)?|未送达|无法投递|已读回执|来自.{1,30}的退信)"
    r" ?(?:$|[:\]】(]|re:)"
)
# A person might type these too.
_PERHAPS_AUTOMATIC = re.compile(
    rf"{_TAGS}(?:(?:read|not read|delivered|auto|已读|未读|已送达) ?:"
    r"|(?:ooo|out of (?:the )?office|自动回复|退信|未送达|无法投递|undeliver(?:able|ed)|delivery (?:failure|has failed)"
    r"|(?:return|delivery) receipt) ?(?:$|:$))"
)
_LEADING_TAGS = re.compile(_TAGS)
_PREFIXES = re.compile(rf"(?:(?:{_ECHO.pattern}) ?){{0,20}}{_TAGS}")
_PUNCTUATION = " :|/,.;!?。、-–—[]【】()"


def own_subject(subject: str) -> str:
    """The subject, unless it only echoes an earlier mail."""
    echoes = _ECHO.match(fold(subject).strip()) or suggests_a_machine(subject) or announces_a_machine(subject)
    return "" if echoes else subject.strip()


def is_the_same(subject: str, earlier: str) -> bool:
    return _plain(subject) == _plain(earlier)


def added_to(earlier: str, subject: str) -> str:
    """What a later subject says that the earlier one did not: all of it, unless it is built around that one."""
    old = _PREFIXES.sub("", _plain(earlier), count=1) or _plain(earlier)
    before, found, after = _plain(subject).partition(old) if old else ("", "", "")
    # "Do not refund" is not built around "Refund", but "Refund - not yet" is.
    neighbours = before.rstrip()[-1:] + after.lstrip()[:1]
    if not found or neighbours.strip(_PUNCTUATION):
        return own_subject(subject)
    pieces = (_PREFIXES.sub("", before, count=1) if own_subject(subject) else "", after)
    return " ".join(piece.strip(_PUNCTUATION) for piece in pieces if any(map(str.isalpha, piece)))


def suggests_a_machine(subject: str) -> bool:
    return bool(_PERHAPS_AUTOMATIC.match(fold(subject).strip()))


def announces_a_machine(subject: str) -> bool:
    return bool(_announcement(subject))


def announces_an_automatic_reply(subject: str) -> bool:
    """Unlike a bounce's subject, which a person might give to a lost parcel."""
    return bool((found := _announcement(subject)) and found["reply"])


def _plain(subject: str) -> str:
    return " ".join(fold(subject).split())


def _announcement(subject: str) -> re.Match[str] | None:
    plain = fold(subject).strip()
    announced = _AUTOMATIC.match(plain.lstrip("[【")) or _AUTOMATIC.match(_LEADING_TAGS.sub("", plain, count=1))
    return None if suggests_a_machine(subject) else announced
