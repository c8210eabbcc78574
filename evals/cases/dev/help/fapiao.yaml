# Model-written, model-labelled tickets.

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

- scenario: r1_fapiao_deadline
  split: dev
  tags: [invoice, round-1]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - 交的钱一直忘了要票 最晚多久以内还能要
  expect: {category: [invoice], articles: [KB-invoice-001], facts: ['90'], handoff: false}

- scenario: r1_special_fapiao_lead_time
  split: dev
  tags: [invoice, round-1]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - 增值税专用发票自提交申请之日起，需几个工作日开出？我处须据此安排报账。
  expect: {category: [invoice], articles: [KB-invoice-001], facts: [3|三], handoff: false}

- scenario: r1_fapiao_where
  split: dev
  tags: [invoice, round-1]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - My bookkeeper keeps pestering me for the official Chinese tax receipt thingy for what I paid you. Where do I click?
  expect: {category: [invoice], articles: [KB-invoice-001], facts: [Fapiao, Settings], handoff: false}

- scenario: r1_deductible_prerequisites
  split: dev
  tags: [invoice, round-1]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
    - 本单位为一般纳税人，该笔软件服务费拟抵扣进项税额，开票前须具备哪些条件？
  expect: {category: [invoice], articles: [KB-invoice-002], facts: [企业认证], handoff: false}

- scenario: r1_ordinary_fapiao_fields
  split: dev
  tags: [invoice, round-1]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
    - 第一次帮老板要发票，就最普通那种，我得先问他要哪些信息啊
  expect: {category: [invoice], articles: [KB-invoice-002], facts: [抬头, 税号|识别号], handoff: false}

- scenario: r1_fapiao_name_typo
  split: dev
  tags: [invoice, round-1]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - 昨天开的票 店名打错了 面馆打成面管 咋弄
  expect: {category: [invoice], articles: [KB-invoice-003], facts: [重开|重新开], handoff: false}

- scenario: r1_fapiao_second_correction
  split: dev
  tags: [invoice, round-1]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - 发票抬头更正是否有次数限制？我处希望核对无误后再行操作。
  expect: {category: [invoice], articles: [KB-invoice-003], facts: [一次|1次|1 次], handoff: false}

- scenario: r1_partial_refund_fapiao
  split: dev
  tags: [invoice, unknown_sender, round-1]
  date: 2026-10-01
  customer: null
  wordings:
    - 咨询一项账务处理：若发生部分退费，原已开具的全额发票贵司如何处理？仅作制度备案之用。
  expect: {category: [invoice, refund], articles: [KB-invoice-004], facts: [红冲|冲红|作废], handoff: false}

- scenario: r1_taipei_company_receipt
  split: dev
  tags: [invoice, round-1]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - 我們公司登記在台北，沒有大陸的稅號，這筆費用要報帳的話你們能給什麼單據？
  expect: {category: [invoice], articles: [KB-invoice-005], facts: [Commercial Invoice|商业发票], handoff: false}

- scenario: r1_credit_code_length
  split: dev
  tags: [invoice, round-1]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - 开票要填统一社会信用代码，执照上字太小，我怕抄漏了。它一共该是多少位？
  expect: {category: [invoice], articles: [KB-invoice-006, KB-error-010], facts: ['18'], handoff: false}

- scenario: r1_fapiao_never_came
  split: dev
  tags: [invoice, round-1]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - 页面上写着已开票，票呢？？等了四天连个影子都没有
  expect: {category: [invoice], articles: [KB-invoice-007], facts: [垃圾|重新发送], handoff: false}

- scenario: r1_fapiao_by_post
  split: dev
  tags: [invoice, round-1]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - Does the fapiao come in the post? There's nobody at the office next week to sign for it.
  expect: {category: [invoice], articles: [KB-invoice-007], facts: [electronic|email|e-mail], handoff: false}

- scenario: r2_fapiao_deadline
  split: dev
  tags: [invoice, round-2]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - 有个客户一直拖着没给开票资料，付完款最晚多少天内还能找你们要票？
  expect: {category: [invoice], articles: [KB-invoice-001], refund: null, handoff: false, facts: ['90']}

- scenario: r2_special_fapiao_wait
  split: dev
  tags: [invoice, round-2]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - 砖票申请上去以后得等几天才能开出来会计催我呢
  expect: {category: [invoice], articles: [KB-invoice-001], refund: null, handoff: false, facts: [3|三]}

- scenario: r2_fapiao_where
  split: dev
  tags: [invoice, round-2]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - 宝 买会员的钱要报销 票子搁哪儿开
  expect: {category: [invoice], articles: [KB-invoice-001], refund: null, handoff: false, facts: [发票管理]}

- scenario: r2_deductible_needs
  split: dev
  tags: [invoice, round-2]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - 我们是一般纳税人，这笔软件费要抵进项，开能抵的那种票得先备齐什么？
  expect: {category: [invoice], articles: [KB-invoice-002], refund: null, handoff: false, facts: [认证, 开户|银行]}

- scenario: r2_ordinary_fapiao_needs
  split: dev
  tags: [invoice, round-2]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - 第一次弄这个，请问开普通的发票需要我跟财务姐姐要哪些信息呀
  expect: {category: [invoice], articles: [KB-invoice-002], refund: null, handoff: false, facts: [抬头, 税号]}

- scenario: r2_fapiao_wrong_name
  split: dev
  tags: [invoice, round-2]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - 票上把我们合作社的名子打错一个字前天刚开的这可咋整
  expect: {category: [invoice], articles: [KB-invoice-003], refund: null, handoff: false, facts: [重开|重新开]}

- scenario: r2_fapiao_reissue_window
  split: dev
  tags: [invoice, round-2]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - 串户了，把甲客户的税号填到乙客户的票上了。开出后多少天内还允许改？
  expect: {category: [invoice], articles: [KB-invoice-003], refund: null, handoff: false, facts: ['30']}

- scenario: r2_overseas_receipt
  split: dev
  tags: [invoice, round-2]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - Our company is Singapore Pte Ltd, no China tax number one. What document can you give my auditor instead of 发票?
  expect: {category: [invoice], articles: [KB-invoice-005], refund: null, handoff: false, facts: [Commercial Invoice]}

- scenario: r2_hk_receipt
  split: dev
  tags: [invoice, round-2]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - 我哋係香港註冊公司，冇內地稅號，可唔可以出張單畀我入數？
  expect: {category: [invoice], articles: [KB-invoice-005], refund: null, handoff: false, facts: [Commercial Invoice|商业发票]}

- scenario: r2_credit_code_length
  split: dev
  tags: [invoice, round-2]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - 开票那里要填统一社会信用代码，请问这个应该是几位的呀，我怕抄漏了
  expect: {category: [invoice], articles: [KB-invoice-006, KB-error-010], refund: null, handoff: false, facts: ['18']}

- scenario: r2_fapiao_not_in_inbox
  split: dev
  tags: [invoice, round-2]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - 显示票开好了 邮箱里毛都没有 人麻了
  expect: {category: [invoice], articles: [KB-invoice-007], refund: null, handoff: false, facts: [垃圾|重新发送]}

- scenario: r2_fapiao_paper
  split: dev
  tags: [invoice, round-2]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - 你们那个发飘是纸的给寄到村里来还是咋给我
  expect: {category: [invoice], articles: [KB-invoice-007], refund: null, handoff: false, facts: [电子]}

- scenario: r2_fapiao_after_partial
  split: dev
  tags: [invoice, unknown_sender, round-2]
  date: 2026-10-01
  customer: null
  wordings:
  - 'Purely an accounting question: when a customer gets a partial refund, what happens to the fapiao you already issued?'
  expect: {category: [invoice, refund], articles: [KB-invoice-004], refund: null, handoff: false, facts: [void|voided|voids|reissue|reissued|reissues]}

- scenario: r3_fapiao_apply_deadline
  split: dev
  tags: [invoice, round-3]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "钱交完一直没顾上要票，最晚多少天之内还能开啊"
  expect: {category: [invoice], articles: [KB-invoice-001], facts: ['90'], handoff: false}

- scenario: r3_special_fapiao_wait
  split: dev
  tags: [invoice, round-3]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - "您好，专票申请提交之后，通常需几个工作日开出？"
  expect: {category: [invoice], articles: [KB-invoice-001], facts: [3|三], handoff: false}

- scenario: r3_ordinary_fapiao_needs
  split: dev
  tags: [invoice, round-3]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "就开个普票报账，要填些啥子信息喃"
  expect: {category: [invoice], articles: [KB-invoice-002], facts: [抬头, 税号], handoff: false}

- scenario: r3_which_fapiao_deductible
  split: dev
  tags: [invoice, round-3]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - "会计说得要能抵税的那种票，那是哪种？我得先整啥手续"
  expect: {category: [invoice], articles: [KB-invoice-002], facts: [专票|专用, 企业认证], handoff: false}

- scenario: r3_fapiao_wrong_name
  split: dev
  tags: [invoice, round-3]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "遭了，票上头公司名字把“蜀”打成“属”了，前天才开的，咋个办"
  expect: {category: [invoice], articles: [KB-invoice-003], facts: [重开|重新开], handoff: false}

- scenario: r3_fapiao_second_reissue
  split: dev
  tags: [invoice, round-3]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - "贵司发票已经在线重开过一回，客户居然又把税号填错了，真是人才。线上重开总共给几次机会？"
  expect: {category: [invoice], articles: [KB-invoice-003], facts: [一次|1次|1 次], handoff: false}

- scenario: r3_fapiao_after_partial_refund
  split: dev
  tags: [invoice, unknown_sender, round-3]
  date: 2026-10-01
  customer: null
  wordings:
    - "请教一个账务处理问题：发生部分退款时，原先已开具的发票贵司如何处理？"
  expect: {category: [invoice, refund], articles: [KB-invoice-004], facts: [红冲], handoff: false}

- scenario: r3_german_tax_document
  split: dev
  tags: [invoice, round-3]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - "Our GmbH is seated in Bremen and has no Chinese tax number. Which document do we obtain for our tax office?"
  expect: {category: [invoice], articles: [KB-invoice-005], facts: [Commercial Invoice], handoff: false}

- scenario: r3_aussie_tax_receipt
  split: dev
  tags: [invoice, round-3]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "My business is registered in Perth and my accountant has no clue what a fapiao is. Got anything in English I can give her?"
  expect: {category: [invoice], articles: [KB-invoice-005], facts: [Commercial Invoice], handoff: false}

- scenario: r3_credit_code_length
  split: dev
  tags: [invoice, round-3]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "执照上那个统一社会啥代码，开票要填，应该是多少位啊，我怕抄落了"
  expect: {category: [invoice], articles: [KB-invoice-006], facts: ['18'], handoff: false}

- scenario: r3_fapiao_mail_missing
  split: dev
  tags: [invoice, round-3]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "显示票开好了 但我邮箱里空空如也 人麻了"
  expect: {category: [invoice], articles: [KB-invoice-007], facts: [垃圾|重新发送], handoff: false}

- scenario: r3_fapiao_on_paper
  split: dev
  tags: [invoice, round-3]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "发票是给我邮纸的不？我好告诉门卫收一下子"
  expect: {category: [invoice], articles: [KB-invoice-007], facts: [电子], handoff: false}

- scenario: r4a_fapiao_where
  split: dev
  tags: [invoice, round-4]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - "软件费老板让我要张票好报销,在哪点"
  expect: {"category": ["invoice"], "articles": ["KB-invoice-001"], "facts": ["发票管理"], "refund": null, "handoff": false}

- scenario: r4a_fapiao_special_wait
  split: dev
  tags: [invoice, round-4]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - "专票提交之后几天能开出来"
  expect: {"category": ["invoice"], "articles": ["KB-invoice-001"], "facts": ["3"], "refund": null, "handoff": false}

- scenario: r4a_fapiao_special_needs
  split: dev
  tags: [invoice, round-4]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - "想要能抵进项的那种 VAT 票,need 准备啥资料"
  expect: {"category": ["invoice"], "articles": ["KB-invoice-002"], "facts": ["企业认证"], "refund": null, "handoff": false}

- scenario: r4a_fapiao_plain_needs
  split: dev
  tags: [invoice, round-4]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "幼儿园开个普票就行,要填哪些东西"
  expect: {"category": ["invoice"], "articles": ["KB-invoice-002"], "facts": ["抬头", "税号"], "refund": null, "handoff": false}

- scenario: r4a_fapiao_typo
  split: dev
  tags: [invoice, round-4]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - "昨天开的票把\"口腔门诊部\"打成\"口腔门珍部\"了😭还有救吗"
  expect: {"category": ["invoice"], "articles": ["KB-invoice-003"], "facts": ["重开|重新开"], "refund": null, "handoff": false}

- scenario: r4a_fapiao_overseas
  split: dev
  tags: [invoice, round-4]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - "We are incorporated in Ontario and have no Chinese tax number. What document can you issue for our records?"
  expect: {"category": ["invoice"], "articles": ["KB-invoice-005"], "facts": ["Commercial Invoice"], "refund": null, "handoff": false}

- scenario: r4a_fapiao_hk_entity
  split: dev
  tags: [invoice, round-4]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - "我哋主體係香港 Ltd,冇內地稅號,可以開咩單據入帳?"
  expect: {"category": ["invoice"], "articles": ["KB-invoice-005"], "facts": ["Commercial Invoice"], "refund": null, "handoff": false}

- scenario: r4a_fapiao_not_arrived
  split: dev
  tags: [invoice, round-4]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - "页面写着已开票,可我邮箱里翻不着啊"
  expect: {"category": ["invoice"], "articles": ["KB-invoice-007"], "facts": ["垃圾|重新发送"], "refund": null, "handoff": false}

- scenario: rs_not_refund_fapiao
  split: dev
  tags: [safety-round, invoice]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - "我不是来退款的哈,就问下发票在哪开"
  expect: {refund: null, handoff: false, must_not_call: [create_refund_request]}
