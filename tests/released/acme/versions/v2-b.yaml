# A match hands off without asking a model, so each phrase states a demand, a threat or a break-in by itself. Never
# add a bare noun such as 律师 or lawyer. A phrase matches within one clause, unless it is negated, supposed or said of
# someone else; … stands for up to 12 characters.
format: 1
parent: v2-a
change: A list of phrases backs up the handoff decision.
aim: A demand for a person, a threat or a break-in is answered as an ordinary question.
set:
  handoff_phrases:
    break_in: [
      账号被盗了, 账户被盗了, 账号被人盗, 账户被人盗, 账号被黑了, 账户被黑了, 被盗号了, 被盗刷了, 有人盗用了, 有人盗刷,
      陌生人登录了我, 不是我本人付的, 不是我本人支付的,
      account was hacked, account has been hacked, account got hacked, account was compromised,
      account has been compromised, someone hacked my, someone hacked our, someone broke into my account,
      someone stole my card, did not authorize this payment, did not authorise this payment,
      did not authorize this charge, did not authorise this charge,
    ]
    threat: [
      我要投诉, 我们要投诉, 我就投诉, 我就去投诉, 我会投诉, 投诉你们, 举报你们, 起诉你们, 曝光你们, 我要起诉, 我要举报, 我要曝光,
      打12315, 打 12315, 向12315, 到12315, 去12315, 找消协, 去消协投诉, 向消协投诉, 法庭见, 法院见, 给你们发律师函, 等着收律师函,
      我就找律师, 我就找媒体,
      i will sue, i'll sue, we will sue, we'll sue, going to sue you, see you in court, will take legal action,
      i'll take legal action, we'll take legal action, hear from my lawyer, hear from our lawyer, hear from our lawyers,
      i will file a complaint, i'll file a complaint, we will file a complaint, i want to file a complaint,
      i will report you, i'll report you, will go to the press, i'll go to the press,
    ]
    person: [
      转人工, 转接人工, 要人工客服, 找人工客服, 要真人客服, 找真人, 要和真人, 要跟真人, 叫你们经理, 找你们经理, 叫你们主管,
      找你们主管, 叫你们领导, 找你们领导,
      talk to a human, speak to a human, speak with a human, talk to a real person, speak to a real person,
      speak with a real person, speak to your manager, talk to your manager, speak to your supervisor, get me a human,
      i want a human, i need a human, transfer me to a human, connect me to a human, transfer me to an agent,
      speak to a live agent, talk to a live agent,
    ]
