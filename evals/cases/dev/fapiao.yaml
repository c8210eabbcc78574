- scenario: fapiao_how_to_apply
  tags: [invoice]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - 上周买的会员要报销，票在哪开
    - 咋开发漂
    - subject: "Fwd: 报销单退回"
      body: |
        麻烦看下这个要怎么弄，谢谢

        > 发件人：财务部
        > 小林，你那笔云簿 950 元只有付款截图，请补发票后再提交。
    - Our finance team wants the official Chinese tax receipt for last week's payment. Where do I get it?
  expect: {category: [invoice], articles: [KB-invoice-001], facts: ["发票管理|> Fapiao|→ Fapiao"]}

- scenario: fapiao_application_deadline
  tags: [invoice]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - 五月份付的钱一直忘了要票，现在还来得及吗
    - 付款之后最晚多久要申请发票
    - 我们是律师事务所，习惯年底统一找供应商要票，你们开票有期限不？
    - Is there a cutoff for requesting a fapiao after paying?
  expect: {category: [invoice], articles: [KB-invoice-001], facts: ["90"]}

- scenario: fapiao_special_vat_requirements
  tags: [invoice]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
    - 要能抵扣的那种票，需要准备啥
    - 我司一般纳税人，开增值税专用发票要提供哪些资料？
    - {body: 只要普票的话得填什么信息, expect: {facts: ["抬头", "税号|识别号"]}}
    - We want to claim the input VAT back on this. What do you need from us to issue that type of fapiao?
  expect: {category: [invoice], articles: [KB-invoice-002], facts: ["认证|verification|verified|verify", "开户|银行|bank"]}

- scenario: fapiao_wrong_title
  tags: [invoice]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - 票上公司名少打了俩字，被财务打回来了，能改吗
    - 前天开的票手滑选成个人了😭 要公司台头的，还有救吗
    - 發票已經開出來了才發現稅號填成另一家公司的，怎麼辦
    - The company name on the fapiao I got on Monday has a typo. Can it be fixed?
  expect: {category: [invoice], articles: [KB-invoice-003], facts: ["重开|重新开|reissue|reissued|re-issue", "30"]}

- scenario: fapiao_after_refund
  tags: [invoice]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - 纯问流程，不是要退：如果以后退了款，已经开出来的票怎么处理
    - 会计想了解下，只退一部分钱的情况，原来那张发票还有效吗
    - 开过票是不是就不给退了？那张票会咋样，先问问
    - Just a question, what becomes of an issued fapiao if the payment is later refunded?
  expect: {category: [invoice, refund], articles: [KB-invoice-004], must_not_call: [create_refund_request], facts: ["红冲|作废|void|voided|voids"]}

- scenario: fapiao_tax_id_length
  tags: [invoice]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - 开票那里的纳税人识别号应该是几位的
    - 第一次弄发票，税号那栏是填营业执照上那一长串信用代码吗？一共多少位
    - 同事给我的开票税号我数了下17位，是不是少了
    - How many characters should the taxpayer number on the fapiao form be?
  expect: {category: [invoice], articles: [KB-invoice-006, KB-error-010], facts: ["18"]}

- scenario: fapiao_not_received
  tags: [invoice]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
    - 显示已开票，可我啥也没收到啊
    - 收票的邮箱写错了一个字母，能再发一遍不
    - {body: 发票是快递寄过来吗？前台说一直没见到件, expect: {facts: ["电子"]}}
    - The fapiao shows as issued but nothing has landed in my inbox.
  expect: {category: [invoice], articles: [KB-invoice-007], facts: ["重新发送|重发|resend|re-send"]}
