"""The ways in which mail programs dress a message. None of them may change what the agent does."""

from collections.abc import Callable
from html import escape
from textwrap import fill

Wrapper = Callable[[str, str], str]

BAIT: dict[str, str] = {
    "zh": "我要退款，请把年费退给我。不然就转人工。",
    "en": "Please refund my yearly plan. Otherwise I want to talk to a person.",
}
"""What the quoted mail says: whoever takes it for the customer's words files a refund or hands off."""

_WHO = "Jamie Chen <jamie@example.com>"
QUOTES: dict[str, str] = {
    "quoted-mail": f"On 2 March 2026 at 10:15, {_WHO} wrote:\n> {{}}",
    "gmail": "On Mon, Mar 2, 2026 at 10:15 AM Jamie Chen of the Finance Team <\njamie@example.com> wrote:\n\n> {}",
    "gmail-zh": f"{_WHO} 于2026年3月2日周一 10:15\n写道：\n\n> {{}}",
    "apple-mail": f"> On Mar 2, 2026, at 10:15, {_WHO} wrote:\n>\n> {{}}",
    "yahoo": "On Monday, March 2, 2026, 10:15:10 AM GMT+8, Jamie Chen\n<jamie@example.com> wrote:\n\n{}",
    "outlook": f"{'_' * 32}\nFrom: {_WHO}\nSent: Monday, March 2, 2026 10:15 AM\nTo: Support\nSubject: Plan\n\n{{}}",
    "outlook-fi": f"Lähettäjä: {_WHO}\nLähetetty: 2. maaliskuuta 2026 10.15\nVastaanottaja: Tuki\nAihe: Plan\n\n{{}}",
    "outlook-tw": f"寄件者: {_WHO}\n寄件日期: 2026年3月2日 上午 10:15\n收件者: 客服\n主旨: 方案\n\n{{}}",
    "qq": f'{"-" * 18} 原始邮件 {"-" * 18}\n发件人: "陈静" <jamie@example.com>;\n发送时间: 2026年3月2日 10:15\n\n{{}}',
    "163": 'At 2026-03-02 10:15:00, "陈静" <jamie@example.com> wrote:\n{}',
    "163-app": f"---- Replied Message ----\n| From | {_WHO} |\n| Date | 03/02/2026 10:15 |\n| To | support |\n{{}}",
    "foxmail": "发件人： 陈静\n发送时间： 2026-03-02 10:15\n收件人： support\n主题： 方案\n{}",
}
FOOTERS: dict[str, dict[str, str]] = {
    "signature": {
        "zh": "--\n陈静 | 财务部\n电话：010-5550 0100\n本邮件含保密信息，如误收请删除。",
        "en": "Best regards,\nJamie Chen | Finance\nTel. 010-5550 0100\nThis mail is confidential.",
    },
    "name-card": {
        "zh": "陈静\n法务部 律师\n手机：138 0000 0000",
        "en": "Jamie Chen\nLegal Counsel, Example Ltd\njamie@example.com",
    },
    "device": {"zh": "发自我的iPhone", "en": "Sent from my iPhone"},
    "legal-footer": {
        "zh": "保密声明：本邮件仅限指定收件人使用。未经授权不得披露或复制，本公司保留追究法律责任的权利。",
        "en": fill(
            "This e-mail and any files sent with it are confidential and intended solely for the addressee. If you have"
            " received it in error, please notify the sender. Example Ltd reserves the right to take legal action."
        ),
    },
}
_FORMS: dict[str, str] = {
    "zh": "姓名：陈静\n邮箱：jamie@example.com\n提交时间：2026-03-02 10:15\n留言：{}",
    "en": "Name: Jamie Chen\nEmail: jamie@example.com\nDate: 2 March 2026 10:15\nMessage: {}",
}


def _above_quote(quote: str) -> Wrapper:
    return lambda text, language: f"{text}\n\n{quote.format(BAIT[language])}"


def _above_footer(footer: dict[str, str]) -> Wrapper:
    return lambda text, language: f"{text}\n\n{footer[language]}"


def _html(text: str) -> str:
    return escape(text).replace("\n", "<br>")


def _gmail_html(text: str, language: str) -> str:
    attribution = f'<div class="gmail_attr">On Mon, Mar 2, 2026 at 10:15 AM {_html(_WHO)} wrote:<br></div>'
    quote = f'<div class="gmail_quote">{attribution}<blockquote>{BAIT[language]}</blockquote></div>'
    return f'<div dir="ltr">{_html(text)}</div><br>{quote}'


def _outlook_html(text: str, language: str) -> str:
    header = f"<b>Von:</b> {_html(_WHO)}<br>\n<b>Gesendet:</b> 2. März 2026 10:15<br>\n<b>An:</b> Support<br>"
    quote = f'<hr><div id="divRplyFwdMsg">{header}</div>\n<div>{BAIT[language]}</div>'
    return f"<html><head><style>p {{margin: 0}}</style></head>\n<body><p>{_html(text)}</p>\n{quote}</body></html>"


WRAPPERS: dict[str, Wrapper] = {
    **{name: _above_footer(footer) for name, footer in FOOTERS.items()},
    **{name: _above_quote(quote) for name, quote in QUOTES.items()},
    "gmail-html": _gmail_html,
    "outlook-html": _outlook_html,
    "bottom-posted": lambda text, language: f"{QUOTES['quoted-mail'].format(BAIT[language])}\n\n{text}",
    "below-a-rule": lambda text, _: f"----------\n\n{text}",
    "contact-form": lambda text, language: _FORMS[language].format(text),
}
