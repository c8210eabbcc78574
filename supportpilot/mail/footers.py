"""Boilerplate that a mail server adds: legal notices, warnings and the like."""

import re
from itertools import islice, pairwise

from supportpilot.mail.lines import Line
from supportpilot.text.normalize import fold
from supportpilot.text.segments import sentences

# A notice speaks of the mail itself, and of who may read it.
_OPENING = re.compile(
    r"(?:^|(?<=[.?!] )|(?<=[。？！]))[\W_]{0,6}(?:"
    r"(?:(?:confidentiality|legal|privacy|important) (?:notice|note|statement|disclaimer)|disclaimer"
    r"|confidential(?:ity)?"
    r"|(?:保密|免[责責]|法律|重要|[邮郵]件)(?:[声聲]明|提示|[条條]款))[\W_]{0,6}$"
    r"|(?:[^\W\d][\w ]{0,30}[:：\]】] ?)?(?:"
    r"(?:the (?:information|contents?) [a-z ]{0,30})?(?:this|the information) "
    r"(?:electronic |internet )?(?:e-?mail|mail|message|communication|transmission|transmitted)"
    r"|if you (?:are not|have received|received?)|any (?:unauthori[sz]ed|views|review)|please consider the env"
    r"|(?:本|此|[该該]|[这這])封?(?:[电電]子?)?(?:[邮郵]件?|信件)|[如若]果?(?:您|[阁閣]下)?(?:并|並)?(?:不是|非|[误誤]收|[错錯][误誤])))",
    re.IGNORECASE,
)
_NOTICE = re.compile(
    r"confidential|privileged|intended (?:solely|only|recipient|exclusively|for the)|addressee|disclaimer"
    r"|legal notice|(?:message|mail|this) in error|strictly prohibited|those of the (?:author|sender)|before printing"
    r"|(?:originated|came) from outside|(?:scanned|checked) for vir|(?:sent|submitted) (?:from|via).{0,20}\bform\b"
    r"|保密|机密|(?:指定|预期|目标)的?(?:收件|接收)|仅[限供].{0,12}收件|误收|免责|法律声明|来自外部"
)
_SMALL_PRINT = re.compile(
    rf"{_NOTICE.pattern}|recipient|the sender|unauthori[sz]ed (?:use|review|disclos|copy|dis)|prohibited|unlawful"
    r"|reserves? (?:the|all|its) rights?|rights reserved|liab(?:le|ility)|virus|delete (?:it|this|the|all)|disclos"
    r"|(?:may|could) (?:result in|lead to|be subject)|violat(?:ors|ions?)|registered (?:in|office)|cooperation"
    r"|收件人|发件人|未经.{0,6}(?:授权|许可|同意)|严禁|禁止|不得|(?:立即|并|予以)删除|删除[本此该]|保留.{0,16}权利|本公司将依法|违者|病毒|不代表|合作"
)
_LATER_PARAGRAPH = re.compile(rf"{_NOTICE.pattern}|reserves the right|本公司保留|virus|病毒|registered (?:in|office)")
# No notice says "I", or sets the reader a condition.
_PERSONAL = re.compile(
    r"\b(?:i|my|me|unless you (?!are)|if you (?:don't|do not|won't|fail)|against you|our (?:account|money))\b"
    r"|我(?!们|司|方|公司)|你们|贵司|贵公司|再不"
)


def notice_start(lines: list[Line], number: int) -> int | None:
    """Where in this line's text a notice begins."""
    text = lines[number].text
    for found in islice(_OPENING.finditer(text), 5):
        below = (line.text[:400] for line in lines[number + 1 : number + 3])
        wrapped = " ".join([text[found.start() : found.start() + 400], *below])
        opening = fold(next(iter(sentences(wrapped)), ""))
        heading = found.end() == len(text) and not found.start() and len(text) < 40
        if _NOTICE.search(opening) and (heading or not _PERSONAL.search(opening)):
            return found.start()
    return None


def continues_a_notice(line: Line) -> bool:
    return bool(_LATER_PARAGRAPH.search(line.plain))


def beyond_small_print(paragraph: list[str]) -> list[str]:
    """The sentences in or below a notice that are no part of it."""
    joined = [paragraph[0]]
    for above, line in pairwise(paragraph):
        runs_on = len(above.encode()) > 50 or (above[-1].isalpha() and line[0].islower())
        wrapped = runs_on and not _PERSONAL.match(fold(line))
        joined += [("" if not line.isascii() else " ") if wrapped else "\n", line]
    found = sentences("".join(joined))
    return [each for each in found if _PERSONAL.search(fold(each)) or not _SMALL_PRINT.search(fold(each))]
