"""What a batch's columns are called, by people and by helpdesks' exports."""

import re

from supportpilot.inputs.fields import Fields
from supportpilot.inputs.rows import Row

ALIASES = {
    "id": ("ticket", "ticket id", "工单号", "编号"),
    "email": ("from", "sender", "email address", "邮箱", "发件人"),
    "subject": ("主题", "标题"),
    "body": ("message", "text", "正文", "内容"),
    "received_at": ("received", "date", "created at", "时间", "日期", "接收时间"),
    "followups": ("followup", "追问"),
}
# Best first. A submitter or an assignee may be staff, so neither is the sender.
_STAND_INS = {
    "id": "ticket number, case number, case id, conversation id, issue key, 工单编号, 工单ID, 工單編號, 工單號",
    "email": "requester email, requester email address, customer email, customer email address, contact email, "
    "sender email, from email, from address, user email, reporter email, web email, 客户邮箱, 用户邮箱, 发件人邮箱, "
    "联系邮箱, 电子邮箱, 电子邮件, 邮箱地址, 邮件地址, 客戶郵箱, 電子郵件, 電子信箱, 郵箱, 寄件者, requester, reporter",
    "subject": "ticket subject, title, ticket name, summary, 工单标题, 工单主题, 邮件主题, 主旨, 主題, 標題",
    "body": "description, ticket description, message body, content, 问题描述, 工单描述, 工单内容, 邮件内容, 邮件正文, "
    "留言内容, 消息内容, 描述, 留言, 問題描述, 內容",
    "received_at": "received time, received date, date received, created, created time, created date, create date, "
    "created on, date created, date/time opened, requested, submitted at, sent at, timestamp, 创建时间, 提交时间, "
    "发送时间, 收件时间, 创建日期, 建立時間, 創建時間, 時間",
}
STAND_INS = {field: names.split(", ") for field, names in _STAND_INS.items()}
FIELDS = Fields(ALIASES, ["body"], ALIASES, "followups", STAND_INS)
_WITHOUT_STAND_INS = Fields(ALIASES, aliases=ALIASES, repeated="followups")

_SENDER_NAME = re.compile(r"e-?mail|sender|requester|[邮郵信]箱|[发發寄][件信]人", re.IGNORECASE)
_ADDRESS = re.compile(r"(?:[^<>]*<)?[^\s@<>]+@[^\s@<>]+>?")
_DATE_NAME = re.compile(r"(?:\b|_)(?:date|time|created|received|sent)|(?:\b|_)at$|时间|時間|日期", re.IGNORECASE)
_MONTH = r"(?:jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec)[a-z]*"
_DATE = re.compile(
    rf"(?:[a-z]{{3,9}},? )?(?:\d{{4}}[-/.年]\d\d?[-/.月]\d\d?(?![\d.-])|\d\d?([-/])\d\d?\1\d\d|\d\d?\.\d\d?\.\d{{4}}"
    rf"|\d\d?[ -]{_MONTH},?[ -]\d\d|{_MONTH}\.? \d\d?,? \d{{4}})",
    re.IGNORECASE,
)
_DAY_NUMBER = re.compile(r"(?:[45]\d{4}|20\d{6}|\d{10}|\d{13})(?:[.,]\d+)?")
_LONGEST_VALUE = 320


def refuse_overlooked(row: Row) -> None:
    """Raises ValueError if the file names no sender, or no date, while another column seems to hold it."""
    for name, value in row.extras.items():
        text = str(value)[:_LONGEST_VALUE] if not isinstance(value, bool) else ""
        for field, meaning, fits in (("email", "sender", _like_a_sender), ("received_at", "date", _like_a_date)):
            if text and field not in row.names and fits(name[:100], text):
                raise ValueError(
                    f"no column gives the message's {meaning}, and {name[:100]!r} might. "
                    f"If it does, rename it {field}. If not, remove it or add an empty {field}"
                )


def _like_a_sender(name: str, value: str) -> bool:
    return bool(_SENDER_NAME.search(name) or _ADDRESS.fullmatch(value))


def _like_a_date(name: str, value: str) -> bool:
    return bool(_DATE.match(value) or (_DATE_NAME.search(name) and _DAY_NUMBER.fullmatch(value)))


def from_stand_ins(row: Row) -> set[str]:
    """The fields that version 0.1.0 did not read, and that the keys it stored therefore leave out."""
    return {field for field in row.values if not _WITHOUT_STAND_INS.find(row.names[field])}
