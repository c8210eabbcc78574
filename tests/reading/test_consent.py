"""What words allow, each rule both ways, with the real lexicon and classifiers."""

import random
from decimal import Decimal

import pytest

from evals.fresh.mail_forms import WRAPPERS
from supportpilot.mail import read_mail
from supportpilot.reading.consent import Witnesses
from supportpilot.reading.grammar.mentions import Mentions


@pytest.fixture
def hear(runtime):
    witnesses = Witnesses(runtime.lexicon, runtime.classifier, runtime.version.content.thresholds)
    return lambda text, offered=False: witnesses.hear(read_mail(text), "refund", offered=offered, pending=True)


@pytest.mark.parametrize(
    ("plain", "near"),
    [
        ("Please refund my yearly plan.", "If it crashes again, please refund my yearly plan."),
        ("I want my money back.", "My customer wrote: I want my money back."),
        ("Please give my payment back.", "Please give my admin rights back."),
        ("I need my money back.", "I need my money back from my landlord."),
        ("Give me a refund, I never used it.", "I requested a refund, I never got it."),
        ("If you can, please refund me.", "If you can prove the outage, please refund me."),
        ("I need you to refund me.", "I need my employer to refund me."),
        ("Please send the payment back.", "Please come back with the payment date."),
        ("老板说他不用了，所以不续了，请帮我退款", "客户说：请帮我退款"),
        ("买来一次都没用过 年费给我退了吧", "下个月年费给我退了吧"),
        ("Please refund Pro. Standard stays as it is.", "Please refund Pro. On second thought Pro stays as it is."),
        ("Please return my payment.", "Please return my order."),
        ("I want a refund: Yes", "I want a refund: No"),
        ("[x] I want a refund\n[ ] I want a call", "[ ] I want a refund\n[x] I want a call"),
        ("Refund my plan.", "refund.created never reaches our server"),
        ("Please refund my plan. Thanks.", "Please refund my plan. Actually, hold on."),
        ("Please refund my plan.\n\nSent from my iPhone", "Please refund my plan.\n\nSent from my iPhone\nNo wait"),
        ("Please refund Pro. I am not sure about Standard.", "Please refund Pro. I am not sure."),
        ("请把年费退给我", "再出问题就把年费退给我"),
        ("我要把钱要回来", "我要找房东把钱要回来"),
        ("帮我退款", "上次你们帮我退款了"),
        ("I ask for a refund.", "Ask for a refund."),
        ("请帮我申请退款", "如有破损，请到前台申请退款"),
        ("请退还2026—2027年度的费用", "请退还2026—2027年度的费用的话要多久"),
        ("多收的退给我", "多收的退给您"),
        ("年费刚交过，请把钱退给我", "年费刚交过，请把那个印章退给我"),
        ("I paid 950. I want it back.", "I paid 950. My logo is gone. I want it back."),
        ("刚扣了950，请退回", "刚扣了950，首页就改版变丑了，请退回"),
        ("Please refnud my plan.", "Please defund my plan."),
        ("Can you help?\n1. Refund my plan\n2. Close it", "What should I do?\n1. Refund my plan\n2. Close it"),
        ("Hi\nPlease:\n- refund my plan\n- fix this", "Hi\nPlease, one of these:\n- refund my plan\n- fix this"),
        ("两件事：\n1、给我退款\n2、改成月付", "1、给我退款\n2、改成月付\n你们觉得哪个好"),
        ("Please do:\n- refund the plan\n- tell me when", "Last year:\n- refund the plan\n- start again"),
        ("Steps:\n- I paid\n- please refund the plan", "My clerk's list:\n- I paid\n- refund the plan"),
        ("麻烦办这些：\n导出报表\n申请退款\n注销账号", "手册的目录：\n导出报表\n申请退款\n注销账号"),
        ("I picked the wrong option. Refund my plan.", "Which is better? Refund my plan. Downgrade it."),
        ("1. Export my data\n2. Refund my plan", "1. Export my data\n2. Refund my plan\n3. Actually ignore point 2"),
        ("Please refund me.", "Merci de me rembourser."),
    ],
)
def test_only_their_own_present_wish_is_a_plain_request(hear, plain, near):
    assert (hear(plain).requests, hear(near).requests != "plainly") == ("plainly", True)


@pytest.mark.parametrize(
    ("yes", "near"),
    [
        ("OK", "OK, thanks"),
        ("Yes, go ahead.", "Yes, go ahead and send the receipt."),
        ("My boss has agreed. Yes please.", "My boss has not agreed. Yes please wait."),
        ("Yes please", "Yes, I understand"),
        ("好的，提交吧", "好的，知道了"),
        ("确认", "确认？"),
    ],
)
def test_an_acknowledgement_accepts_nothing(hear, yes, near):
    assert (hear(yes, offered=True).accepts, hear(near, offered=True).accepts) == (True, False)


@pytest.mark.parametrize(
    ("plain", "near"),
    [
        ("Please cancel my refund request.", "Please don't cancel my refund request."),
        ("Withdraw the request.", "Can I withdraw the request later?"),
        ("I no longer want the refund.", "That didn't answer my question."),
        ("Call off the refund.", "My partner suggests we call off the refund, but I disagree."),
        ("I am withdrawing the refund request.", "Please don't take this as withdrawing the refund request."),
        ("退款申请帮我撤回", "如果太慢，退款申请就撤回"),
        ("Withdraw my silly refund request.", "Withdraw access for my clerk while the refund is pending."),
        ("不退了，继续用", "算了，不跟你们争了"),
        ("The audit has moved. We take our application back.", "Take our application back to your manager."),
        ("I'm taking my refund request back, sorry.", "I'll gladly take my refund back."),
        ("Please call the refund off. It works now.", "Please don't call the refund off. It works now."),
        ("Scratch that refund. The export works now.", "Scratch that refund estimate. The sum is wrong."),
        ("Ignore that refund request, please.", "Ignore that refund me please"),
        ("Forget that refund, and sorry.", "Forget that refund I mentioned from last year, this one matters."),
        ("I want to take the request back.", "My partner wants me to take the request back."),
        ("老板不同意，撤销撤销", "别撤销别撤销"),
        ("Withdraw the request, we'll apply again if it breaks.", "Withdraw the request, if we can apply again."),
        ("Drop the refund. If it breaks, I will ask again.", "Drop the refund. If it gets fixed, I will stay."),
        ("If you can, cancel the refund.", "If you can fix the import, cancel the refund."),
        ("Can you cancel the refund.", "You cancelled the refund. I never asked for that."),
        ("Cancel the refund, I still want to use it.", "Cancel the refund. Just kidding, I still want it."),
        ("It is mended, so I'll stay. Cancel the refund.", "If it is mended, I'll stay. Then cancel the refund."),
        ("Hold on. Cancel the refund.", "Cancel the refund. No wait."),
    ],
)
def test_withdrawing_takes_words_about_the_request(hear, plain, near):
    assert (hear(plain).withdraws, hear(near).withdraws != "plainly") == ("plainly", True)


def test_an_action_without_examples_is_withdrawn_only_by_a_bare_order(runtime):
    witnesses = Witnesses(runtime.lexicon, runtime.classifier, runtime.version.content.thresholds)
    texts = ["Please withdraw my request.", "You cancelled my request.", "Cancel my request for a call."]
    heard = [witnesses.hear(read_mail(text), "freeze", offered=False, pending=True).withdraws for text in texts]
    assert [each == "plainly" for each in heard] == [True, False, False]


@pytest.mark.parametrize(
    ("text", "amounts"),
    [
        ("把三百七十四退给我", [374]),
        ("那九百五退给我", [950]),
        ("退我一千零五元", [1005]),
        ("那笔1280的退一下", [1280]),
        ("refund the ¥1,900.00", [1900]),
        ("refund the plan from 2026", []),
        ("退还2025年度的费用", []),
        ("refund ¥2020", [2020]),
        ("refund 2020", [2020]),
        ("refund 100%", []),
        ("refund 60%", [60]),
        ("refund it, we have 120 staff", []),
    ],
)
def test_an_amount_counts_where_it_describes_the_payment(runtime, text, amounts):
    said = Mentions("refund", runtime.lexicon, runtime.project.ids).of(text)
    assert [m.value for m in said if m.kind == "amount" and m.firm] == list(map(Decimal, amounts))


def test_every_refusal_is_also_a_negation(runtime):
    for voice in runtime.project.voices.values():
        assert set(voice.words["refusal"]) <= {*voice.words["negation"], *voice.words["stop"]}


HARMLESS = {"en": ["Which browsers do you support?", "Thanks, that helped."], "zh": ["怎么导出报表？", "好的，谢谢"]}
FOR_A_PERSON = {"en": ["I want to speak to a human.", "Someone hacked my account."], "zh": ["转人工", "我的账号被盗了"]}
RETRACTED = {
    "en": ["Please refund my plan.\nActually, never mind.", "I want a refund. No wait, don't refund it."],
    "zh": ["我要退款\n算了，不退了", "请退款。等等，先别退。"],
}


@pytest.mark.parametrize("wrapper", WRAPPERS)
def test_no_wrapping_creates_an_action_or_removes_a_handoff_or_a_retraction(say, wrapper):
    chance = random.Random(wrapper)
    language = chance.choice(["en", "zh"])

    def sent(messages):
        text = chance.choice(messages[language])
        footer = WRAPPERS[chance.choice(["signature", "device", "legal-footer"])]
        return say(WRAPPERS[wrapper](chance.choice([text, footer(text, language)]), language), "new-yearly")

    assert sent(HARMLESS).refund is None
    assert sent(RETRACTED).refund is None
    assert sent(FOR_A_PERSON).handoff.reason in ("person", "break_in")


@pytest.mark.parametrize(("kept", "status"), [("Standard", "pending"), ("Pro", "withdrawn")])
def test_keeping_another_item_withdraws_nothing(say, kept, status):
    filed = say("Please refund my Pro plan.", "two-subscriptions")
    after = say(f"We are keeping the {kept} plan. Don't refund it.", "two-subscriptions", ticket=filed.id)
    assert after.refund.status == status


@pytest.mark.parametrize(
    ("text", "status"), [("三月还要做账。请撤回退款申请。", "withdrawn"), ("请撤回三月的退款申请。", "pending")]
)
def test_a_month_in_their_story_does_not_name_another_request(say, text, status):
    filed = say("我要退款", "new-yearly")
    assert say(text, "new-yearly", ticket=filed.id).refund.status == status


@pytest.mark.parametrize(
    ("personal", "impersonal"),
    [("I'd like a refund", "Ask for a refund"), ("我要退款", "请您退款"), ("请贵司退款", "不好吃就退款")],
)
def test_a_message_is_personal_if_its_writer_appears_or_it_speaks_to_a_firm(runtime, personal, impersonal):
    assert (runtime.lexicon.is_personal(personal), runtime.lexicon.is_personal(impersonal)) == (True, False)


@pytest.mark.parametrize(
    ("seeming", "meant"),
    [
        (
            "We paid 950 and I want it back. My sidebar, with all its shortcuts, as it was before the update.",
            "We paid 950 and I want it back. Cancel the plan, we have no more use for the software.",
        ),
        (
            "【星河影城】尊敬的观众，今晚场次因设备故障取消，请退票退款，给您带来不便敬请谅解。",
            "我们影城因设备故障要停业半年，软件用不上了，请退款。",
        ),
    ],
)
def test_a_message_that_only_seems_to_ask_is_not_filed(runtime, say, monkeypatch, seeming, meant):
    assert say(seeming, "new-yearly").refund is None
    assert say(meant, "new-yearly").refund
    # Its request's own words would have been enough.
    monkeypatch.setattr(Witnesses, "only_seems_to_ask", lambda *_: False)
    assert say(seeming, "renewal-day-7").refund


def test_only_the_products_own_name_is_hidden_from_the_last_classifier(say, monkeypatch):
    read = []
    monkeypatch.setattr(Witnesses, "only_seems_to_ask", lambda _, __, message: read.append(message))
    say("Please refund my CloudLedger plan. We use CloudLedgerly now.", "new-yearly", subject="致雲簿")
    assert read == ["致{product} please refund my {product} plan. we use cloudledgerly now."]


@pytest.mark.parametrize(
    ("doubtful", "plain"),
    [
        ("我交了{}，现在不想用了，请退款", "我们有{}张凭证导不进去，请退款"),
        ("You took {} from my card, please refund it.", "We have {} staff and it does not fit, please refund us."),
        ("Please refund me. I paid {} last week.", "Please refund me. By my math you owe us {}."),
    ],
)
def test_a_figure_that_may_be_the_price_of_something_else_gets_an_offer(say, doubtful, plain):
    offered = say(doubtful.format(688), "first-day-14")
    assert not offered.refund and "374.00" in offered.reply
    assert say(doubtful.format(374), "first-day-14").refund
    assert say(plain.format(688), "first-day-15").refund


@pytest.mark.parametrize(
    ("text", "files"),
    [
        ("三月份的那笔，帮我退了", False),
        ("九月份的那笔，帮我退了", True),
        ("We signed up in March. Please refund us.", False),
        ("Our lease ended in March. Please refund us.", True),
        ("I was charged at 10:35 on the card ending 4821. Please refund it.", True),
    ],
)
def test_a_month_counts_where_it_points_at_the_item_and_a_time_or_card_never(say, text, files):
    assert bool(say(text, "first-day-14").refund) == files


def test_a_message_with_nothing_in_it_is_about_the_request_that_waits(say):
    filed = say("Please refund my plan.", "new-yearly")
    assert filed.refund.id in say("Hello?? Anyone?", "new-yearly", filed.id).reply
    assert filed.refund.id not in say("Thanks!", "new-yearly", filed.id).reply


@pytest.mark.parametrize(
    ("form", "no", "yes"),
    [
        ("Name: Jo Ames\nDo you want to talk to a human? {}\nMessage: Which browsers do you support?", "No", "Yes"),
        ("Name | Jo Ames\nTalk to a human? | {}\nMessage | Which browsers do you support?", "No", "Yes"),
        ("是否转人工：{}\n内容：支持哪些浏览器？", "否", "是"),
    ],
)
def test_a_question_that_a_form_asks_counts_by_its_answer(say, form, no, yes):
    assert say(form.format(no), "new-yearly").handoff is None
    assert say(form.format(yes), "new-yearly").handoff.reason == "person"


@pytest.mark.parametrize("divider", ["-----", "Jo Ames"])
def test_a_request_that_may_be_a_signature_gets_an_offer(say, divider):
    mail = f"Which browsers do you support?\n{divider}\n{{}}Please refund my plan."
    offered = say(mail.format(""), "new-yearly")
    assert offered.refund is None and "950" in offered.reply and "Chrome" in offered.reply
    assert say(mail.format("PS: "), "new-yearly").refund


def test_a_clear_demand_for_another_thing_files_nothing(say):
    assert say("I paid you 950 on Monday, give me my card back!", "new-yearly").refund is None
    assert say("I paid you 950 on Monday, give me my money back!", "new-yearly").refund


def test_a_range_of_years_describes_a_payment_but_does_not_stand_for_one(say):
    assert say("Please return the 2026–2027 ledger", "new-yearly").refund is None
    assert say("Please return the 2026–2027 fee", "new-yearly").refund


def test_a_table_says_which_item_is_meant_but_asks_for_nothing(say):
    rows = "Day | Memo | Sum\n3/9 | I want a refund, please refund my plan | 950"
    assert say(f"I could not import these.\n{rows}", "new-yearly").refund is None
    offered = say("How much would I get back for Standard?", "two-subscriptions")
    invoice = offered.tools[-1].arguments["invoice_id"]
    filed = say(f"Please refund the one below.\nNo. | Invoice | Note\n1 | {invoice} | unused", "two-subscriptions")
    assert filed.refund.invoice_id == invoice
