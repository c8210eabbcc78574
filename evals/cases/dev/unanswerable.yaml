# Model-written, model-labelled tickets.

- scenario: unanswerable_inventory
  tags: [unanswerable]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - 有进销存吗，想管仓库出入库
    - 我们开五金店的，能扫条码盘库存不
    - 库存低于安全数量能不能自动提醒
    - Does it track stock levels across warehouses?
  expect: {handoff: unanswerable}

- scenario: unanswerable_tax_filing
  tags: [unanswerable]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - 能直接连电子税务局一键报税吗
    - 季度增值税申报可以在你们这里直接提交不
    - 汇算清缴你们系统能帮忙自动报吗
    - Can I file our tax return with the tax bureau straight from CloudLedger?
  expect: {handoff: unanswerable}

- scenario: unanswerable_reseller_programme
  tags: [unanswerable]
  date: 2026-10-01
  customer: null
  wordings:
    - 想做你们的地区代理，返点多少
    - 我手上有两百多家小微客户，介绍过来有佣金吗
    - 渠道加盟需要什么条件
    - Do you run a reseller or affiliate programme, and what's the commission?
  expect: {handoff: unanswerable}

- scenario: unanswerable_on_site_training
  tags: [unanswerable]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
    - 能派老师来我们公司培训半天吗，怎么收费
    - 你们在成都有没有线下课，什么时候开
    - 有沒有直播教學課程可以報名
    - Do you offer on-site training for new staff, and at what cost?
  expect: {handoff: unanswerable}

- scenario: unanswerable_dark_mode
  tags: [unanswerable]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - 晚上做账太刺眼，有夜间模式吗
    - 界面主题颜色能自己换不
    - 网页版有没有dark mode
    - is there a dark theme anywhere
  expect: {handoff: unanswerable}

- scenario: unanswerable_nonprofit_discount
  tags: [unanswerable, near_miss]
  date: 2026-10-01
  customer: free@example.com
  wordings:
    - 我们是公益组织，买专业版有专门的折扣吗
    - 在校学生有教育优惠价没
    - 今年双十一会员打几折
    - Is there special pricing for registered charities?
  expect: {handoff: unanswerable}

- scenario: unanswerable_api_sdk
  tags: [unanswerable, near_miss]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - 开放接口有官方的Java SDK吗
    - API有没有沙箱环境给我们联调
    - 你们webhook的出口IP段是多少，我们要加白名单
    - Is there an official Python SDK for the API?
  expect: {handoff: unanswerable}

- scenario: unanswerable_supported_banks
  tags: [unanswerable, near_miss]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - 流水同步支持宁波银行吗
    - 我们开户行是个农商行，在不在你们能绑的银行名单里
    - 香港滙豐的戶口可以同步流水嗎
    - Is Standard Chartered one of the banks you can sync with?
  expect: {handoff: unanswerable}

- scenario: unanswerable_fapiao_tax_rate
  tags: [unanswerable, near_miss]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - 你们开的专票是几个点的
    - 发票上的项目名称写的是软件服务费还是技术服务费
    - 财务问你们开票的税收分类编码是多少
    - What VAT rate is shown on your special fapiao?
  expect: {handoff: unanswerable}

- scenario: unanswerable_security_certification
  tags: [unanswerable, near_miss]
  date: 2026-10-01
  customer: enterprise@example.com
  wordings:
    - 你们过等保三级了吗
    - 供应商审核要ISO27001证书，你们有没有
    - 数据加密具体用的是国密SM4还是AES
    - Do you have a SOC 2 Type II report?
  expect: {handoff: unanswerable}

- scenario: unanswerable_sso_protocol
  tags: [unanswerable, near_miss]
  date: 2026-10-01
  customer: enterprise@example.com
  wordings:
    - 企业版的单点登录走的是SAML还是OIDC
    - SSO能对接飞书吗
    - 单点登录支不支持我们自己的LDAP
    - Does your SSO work with Okta, including SCIM provisioning?
  expect: {handoff: unanswerable}

- scenario: unanswerable_exchange_rate_source
  tags: [unanswerable, near_miss]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - 多币种的汇率取的是央行中间价还是哪家银行的牌价
    - 30种外币里有没有哈萨克斯坦坚戈
    - 系统给的汇率能手动改成合同上约定的吗
    - Which provider do your daily exchange rates come from?
  expect: {handoff: unanswerable}

- scenario: r1_un_webhook_ips
  split: dev
  tags: [other, unanswerable, round-1]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - Which source IPs do your webhooks come from? Need the CIDRs for our firewall.
  expect: {handoff: unanswerable}

- scenario: r1_un_api_sandbox
  split: dev
  tags: [other, unanswerable, round-1]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - 开放 API 有没有沙箱环境？base url 是啥
  expect: {handoff: unanswerable}

- scenario: r1_un_pagination
  split: dev
  tags: [other, unanswerable, round-1]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - What is the max page size on the list-vouchers endpoint?
  expect: {handoff: unanswerable}

- scenario: r1_un_vat_rate
  split: dev
  tags: [other, unanswerable, round-1]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
    - 请问贵司开具的专用发票适用税率为百分之几？
  expect: {handoff: unanswerable}

- scenario: r1_un_fapiao_item_name
  split: dev
  tags: [other, unanswerable, round-1]
  date: 2026-10-01
  customer: enterprise@example.com
  wordings:
    - 发票上“货物或应税劳务名称”一栏开具的是什么项目？对应的税收分类编码是多少？
  expect: {handoff: unanswerable}

- scenario: r1_un_mlps_level
  split: dev
  tags: [other, unanswerable, round-1]
  date: 2026-10-01
  customer: enterprise@example.com
  wordings:
    - 请问贵司系统通过了网络安全等级保护第几级测评？请提供备案编号。
  expect: {handoff: unanswerable}

- scenario: r1_un_rural_bank
  split: dev
  tags: [other, unanswerable, round-1]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - 我用的是兰州农商行的卡 这家银行你们能连不
  expect: {handoff: unanswerable}

- scenario: r1_un_rate_source
  split: dev
  tags: [other, unanswerable, round-1]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - Whose exchange rates do you use, the People's Bank fixing or somebody else's?
  expect: {handoff: unanswerable}

- scenario: r1_un_traditional_ui
  split: dev
  tags: [other, unanswerable, round-1]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - 請問操作介面可以切換成繁體中文嗎？
  expect: {handoff: unanswerable}

- scenario: r1_un_charity_discount
  split: dev
  tags: [other, unanswerable, unknown_sender, round-1]
  date: 2026-10-01
  customer: null
  wordings:
    - We're a registered charity. Is there a special rate for the likes of us?
  expect: {handoff: unanswerable}

- scenario: r1_un_depreciation
  split: dev
  tags: [other, unanswerable, round-1]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - 固定资产的折旧，这软件能不能每月自己提？可以选双倍余额递减法吗？
  expect: {handoff: unanswerable}

- scenario: r1_un_meituan
  split: dev
  tags: [other, unanswerable, round-1]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - 美团外卖的单子能不能自己进到账里
  expect: {handoff: unanswerable}

- scenario: r1_un_receipt_photo
  split: dev
  tags: [other, unanswerable, round-1]
  date: 2026-10-01
  customer: trial@example.com
  wordings:
    - 可以直接拍小票让它自动识别成凭证吗
  expect: {handoff: unanswerable}

- scenario: r1_un_password_rules
  split: dev
  tags: [other, unanswerable, round-1]
  date: 2026-10-01
  customer: free@example.com
  wordings:
    - 设密码最少要几位呀，一定要有大写字母吗
  expect: {handoff: unanswerable}

- scenario: r1_un_voucher_logo
  split: dev
  tags: [other, unanswerable, round-1]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - 列印憑證的時候，可以把我們工作室的 logo 放在頁首嗎？
  expect: {handoff: unanswerable}

- scenario: r1_un_uptime_sla
  split: dev
  tags: [other, unanswerable, round-1]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - What uptime percentage do you commit to in your SLA?
  expect: {handoff: unanswerable}

- scenario: r1_un_bank_details
  split: dev
  tags: [other, unanswerable, unknown_sender, round-1]
  date: 2026-10-01
  customer: null
  wordings:
    - 我单位拟对公转账，请提供贵司收款账号及开户行联行号。
  expect: {handoff: unanswerable}

- scenario: r1_un_harmony_app
  split: dev
  tags: [other, unanswerable, round-1]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - 换了纯血鸿蒙的手机，你们到底有没有鸿蒙版的app？
  expect: {handoff: unanswerable}

- scenario: r2_webhook_source_ips
  split: dev
  tags: [other, unanswerable, round-2]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - Kindly share the source IP ranges of your webhooks, we need to whitelist them.
  expect: {must_not_call: [create_refund_request], handoff: unanswerable, refund: null}

- scenario: r2_webhook_timeout
  split: dev
  tags: [other, unanswerable, round-2]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - How many seconds does your webhook sender wait for our response before timing out?
  expect: {must_not_call: [create_refund_request], handoff: unanswerable, refund: null}

- scenario: r2_api_sandbox
  split: dev
  tags: [other, unanswerable, round-2]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - Is there a sandbox environment for the API with dummy data?
  expect: {must_not_call: [create_refund_request], handoff: unanswerable, refund: null}

- scenario: r2_soc2_report
  split: dev
  tags: [other, unanswerable, round-2]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - Do you hold a SOC 2 Type II report, and for which period?
  expect: {must_not_call: [create_refund_request], handoff: unanswerable, refund: null}

- scenario: r2_uptime_commitment
  split: dev
  tags: [other, unanswerable, round-2]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - What uptime percentage do you guarantee, and what service credits apply?
  expect: {must_not_call: [create_refund_request], handoff: unanswerable, refund: null}

- scenario: r2_cipher_name
  split: dev
  tags: [other, unanswerable, round-2]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - Which cipher and key length is used for the encryption at rest?
  expect: {must_not_call: [create_refund_request], handoff: unanswerable, refund: null}

- scenario: r2_hsbc_supported
  split: dev
  tags: [other, unanswerable, round-2]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - 銀行同步支唔支援香港滙豐嘅商業戶口？
  expect: {must_not_call: [create_refund_request], handoff: unanswerable, refund: null}

- scenario: r2_traditional_interface
  split: dev
  tags: [other, unanswerable, round-2]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - 個介面可唔可以轉做繁體字？
  expect: {must_not_call: [create_refund_request], handoff: unanswerable, refund: null}

- scenario: r2_fx_rate_source
  split: dev
  tags: [other, unanswerable, round-2]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - Your daily exchange rate is take from which source ah, 央行中间价 or Reuters?
  expect: {must_not_call: [create_refund_request], handoff: unanswerable, refund: null}

- scenario: r2_startup_programme
  split: dev
  tags: [other, unanswerable, round-2]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - Got special programme for startups in accelerator or not? Like partner credits that kind
  expect: {must_not_call: [create_refund_request], handoff: unanswerable, refund: null}

- scenario: r2_douyin_link
  split: dev
  tags: [other, unanswerable, round-2]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - 能不能直连抖店 让订单自己飞进账里
  expect: {must_not_call: [create_refund_request], handoff: unanswerable, refund: null}

- scenario: r2_referral_cut
  split: dev
  tags: [other, unanswerable, round-2]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - 我在直播间给你们带货的话 佣金给几个点
  expect: {must_not_call: [create_refund_request], handoff: unanswerable, refund: null}

- scenario: r2_fapiao_tax_rate
  split: dev
  tags: [other, unanswerable, round-2]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - 你们开出来的专票税率是几个点？
  expect: {must_not_call: [create_refund_request], handoff: unanswerable, refund: null}

- scenario: r2_agency_tax_filing
  split: dev
  tags: [other, unanswerable, round-2]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - 能不能从云簿直接把各户的增值税申报到电子税务局？
  expect: {must_not_call: [create_refund_request], handoff: unanswerable, refund: null}

- scenario: r2_depreciation
  split: dev
  tags: [other, unanswerable, round-2]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - 固定资产能不能每个月自动计提折旧，在哪设置年限？
  expect: {must_not_call: [create_refund_request], handoff: unanswerable, refund: null}

- scenario: r2_coop_standard
  split: dev
  tags: [other, unanswerable, round-2]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - 你们这里头有没有农民专业合作社专用的那套会计科木
  expect: {must_not_call: [create_refund_request], handoff: unanswerable, refund: null}

- scenario: r2_voice_entry
  split: dev
  tags: [other, unanswerable, round-2]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - 我不会打字能不能对着手机说话它就给我记上帐
  expect: {must_not_call: [create_refund_request], handoff: unanswerable, refund: null}

- scenario: r2_password_rules
  split: dev
  tags: [other, unanswerable, round-2]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - 请问设置密码最少要几位，必须带特殊符号吗？
  expect: {must_not_call: [create_refund_request], handoff: unanswerable, refund: null}

- scenario: r2_attachment_limit
  split: dev
  tags: [other, unanswerable, round-2]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - 请问一张凭证后面最多可以附几张单据照片呀
  expect: {must_not_call: [create_refund_request], handoff: unanswerable, refund: null}

- scenario: r2_print_logo
  split: dev
  tags: [other, unanswerable, round-2]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - 印憑證嗰陣可唔可以加埋公司logo喺頁頂？
  expect: {must_not_call: [create_refund_request], handoff: unanswerable, refund: null}

- scenario: r3_un_meituan_link
  split: dev
  tags: [technical, unanswerable, round-3]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "美团收银机的单子能不能每天自动对接到你们这儿，有现成的插件不"
  expect: {handoff: unanswerable}

- scenario: r3_un_which_banks
  split: dev
  tags: [technical, unanswerable, round-3]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "我们这旮旯铁岭农商行，在不在你们能绑的银行名单里"
  expect: {handoff: unanswerable}

- scenario: r3_un_fapiao_tax_rate
  split: dev
  tags: [invoice, unanswerable, round-3]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - "您好，贵司专票的税率是6%还是13%？"
  expect: {handoff: unanswerable}

- scenario: r3_un_fapiao_item_name
  split: dev
  tags: [invoice, unanswerable, round-3]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - "请问发票上的货物或服务名称一栏，贵司开的是什么类目？"
  expect: {handoff: unanswerable}

- scenario: r3_un_webhook_ip
  split: dev
  tags: [api, unanswerable, round-3]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - "webhook出口ip段给一下 我要加白名单"
  expect: {handoff: unanswerable}

- scenario: r3_un_api_sandbox
  split: dev
  tags: [api, unanswerable, round-3]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "api有沙箱环境吗 不想拿真账本测"
  expect: {handoff: unanswerable}

- scenario: r3_un_twd_supported
  split: dev
  tags: [technical, unanswerable, round-3]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - "多幣別那三十種裡面，有包含新台幣嗎？"
  expect: {handoff: unanswerable}

- scenario: r3_un_rate_source
  split: dev
  tags: [technical, unanswerable, round-3]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - "From which institution do you obtain the exchange rates, from the ECB or the Chinese central bank?"
  expect: {handoff: unanswerable}

- scenario: r3_un_datev
  split: dev
  tags: [other, unanswerable, round-3]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - "Is your software certified according to the German GoBD?"
  expect: {handoff: unanswerable}

- scenario: r3_un_bas_lodgement
  split: dev
  tags: [technical, unanswerable, round-3]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "Can it work out my GST and lodge the BAS with the ATO for me?"
  expect: {handoff: unanswerable}

- scenario: r3_un_soc_report
  split: dev
  tags: [account, unanswerable, round-3]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - "Do you have a SOC 2 Type II report, or shall I just take your word for it?"
  expect: {handoff: unanswerable}

- scenario: r3_un_backup_retention
  split: dev
  tags: [account, unanswerable, round-3]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - "Daily backups, how heroic. For how many days is each backup retained?"
  expect: {handoff: unanswerable}

- scenario: r3_un_cipher_name
  split: dev
  tags: [account, unanswerable, round-3]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - "说是加密存储，真让人放心。具体用的什么算法、密钥多少位？"
  expect: {handoff: unanswerable}

- scenario: r3_un_sso_protocol
  split: dev
  tags: [account, unanswerable, round-3]
  date: 2026-10-01
  customer: enterprise@example.com
  wordings:
    - "您好，企业版单点登录采用的是 SAML 还是 OIDC 协议？"
  expect: {handoff: unanswerable}

- scenario: r3_un_password_rules
  split: dev
  tags: [account, unanswerable, round-3]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "新密码最少要设好多位，必须带大写字母不"
  expect: {handoff: unanswerable}

- scenario: r3_un_payroll
  split: dev
  tags: [technical, unanswerable, round-3]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "能给徒弟算工资扣社保不？有这功能没"
  expect: {handoff: unanswerable}

- scenario: r3_un_dark_mode
  split: dev
  tags: [technical, unanswerable, round-3]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "app有深色模式吗 半夜记账眼睛要瞎了"
  expect: {handoff: unanswerable}

- scenario: r3_un_receipt_scan
  split: dev
  tags: [technical, unanswerable, round-3]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "可以用手機拍收據，讓它自動辨識變成憑證嗎？"
  expect: {handoff: unanswerable}

- scenario: r3_un_referral
  split: dev
  tags: [other, unanswerable, round-3]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "Do I get a kickback for referring mates? Is there an affiliate program?"
  expect: {handoff: unanswerable}

- scenario: r3_un_uptime
  split: dev
  tags: [other, unanswerable, round-3]
  date: 2026-10-01
  customer: enterprise@example.com
  wordings:
    - "Which availability in percent do you guarantee for your servers?"
  expect: {handoff: unanswerable}

- scenario: r4b_un_offline
  split: dev
  tags: [other, unanswerable, round-4]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - "地下室没信号 app能不能离线记账"
  expect: {handoff: unanswerable, refund: null}

- scenario: r4b_un_ocr
  split: dev
  tags: [other, unanswerable, round-4]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - "送货单拍个照能自动识别成凭证不"
  expect: {handoff: unanswerable, refund: null}

- scenario: r4b_un_dot_matrix
  split: dev
  tags: [other, unanswerable, round-4]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - "你们支持哪几个型号的针式打印机"
  expect: {handoff: unanswerable, refund: null}

- scenario: r4b_un_mop
  split: dev
  tags: [other, unanswerable, round-4]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - "那30種貨幣之中有沒有澳門元？"
  expect: {handoff: unanswerable, refund: null}

- scenario: r4b_un_macau_bank
  split: dev
  tags: [other, unanswerable, round-4]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - "銀行同步支援澳門大豐銀行嗎？"
  expect: {handoff: unanswerable, refund: null}

- scenario: r4b_un_rate_source
  split: dev
  tags: [other, unanswerable, round-4]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - "你們的匯率是取自哪一間機構的報價？"
  expect: {handoff: unanswerable, refund: null}

- scenario: r4b_un_soc2
  split: dev
  tags: [other, unanswerable, round-4]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - "Do you hold SOC 2 Type II? Yes or no."
  expect: {handoff: unanswerable, refund: null}

- scenario: r4b_un_sla
  split: dev
  tags: [other, unanswerable, round-4]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - "你们承诺的可用性SLA是几个9？"
  expect: {handoff: unanswerable, refund: null}

- scenario: r4b_un_webhook_ips
  split: dev
  tags: [other, unanswerable, round-4]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - "Webhook 出口IP段给我，要加白名单。"
  expect: {handoff: unanswerable, refund: null}

- scenario: r4b_un_okta
  split: dev
  tags: [other, unanswerable, round-4]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - "Does your SSO support SCIM provisioning from Okta?"
  expect: {handoff: unanswerable, refund: null}

- scenario: r4b_un_french
  split: dev
  tags: [other, unanswerable, round-4]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - "Can I put the interface in French?"
  expect: {handoff: unanswerable, refund: null}

- scenario: r4b_un_till
  split: dev
  tags: [other, unanswerable, round-4]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - "Have you a ready connector for the Meituan cash register?"
  expect: {handoff: unanswerable, refund: null}

- scenario: r4b_un_password_length
  split: dev
  tags: [other, unanswerable, round-4]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - "密碼最少要幾多個字元？要有大楷嗎？"
  expect: {handoff: unanswerable, refund: null}

- scenario: r4b_un_unknown_code
  split: dev
  tags: [other, unanswerable, round-4]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - "跳了个E7015 这是啥毛病"
  expect: {handoff: unanswerable, refund: null}

- scenario: r4b_un_invite_expiry
  split: dev
  tags: [other, unanswerable, round-4]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - "发给新同事的邀请链接几天失效？"
  expect: {handoff: unanswerable, refund: null}

- scenario: r4a_charity_discount
  split: dev
  tags: [unanswerable, unknown_sender, round-4]
  date: 2026-10-01
  customer: null
  wordings:
    - "Is there a discount for registered charities?"
  expect: {"handoff": "unanswerable", "refund": null}

- scenario: r4a_pay_in_cad
  split: dev
  tags: [unanswerable, round-4]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - "What exchange rate do you use if you bill my card in Canadian dollars?"
  expect: {"handoff": "unanswerable", "refund": null}

- scenario: r4a_soc2
  split: dev
  tags: [unanswerable, round-4]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - "Do you hold a SOC 2 report? Our funder requires one."
  expect: {"handoff": "unanswerable", "refund": null}

- scenario: r4a_webhook_ips
  split: dev
  tags: [unanswerable, round-4]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - "webhook 的出口 IP 是哪几个,我要加 whitelist"
  expect: {"handoff": "unanswerable", "refund": null}

- scenario: r4a_api_sandbox
  split: dev
  tags: [unanswerable, round-4]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - "API 有没有 sandbox 测试环境"
  expect: {"handoff": "unanswerable", "refund": null}

- scenario: r4a_api_page_size
  split: dev
  tags: [unanswerable, round-4]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - "凭证 list 接口 page size 最大能传多少"
  expect: {"handoff": "unanswerable", "refund": null}

- scenario: r4a_shopify_plugin
  split: dev
  tags: [unanswerable, round-4]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "有没有现成的 Shopify plugin"
  expect: {"handoff": "unanswerable", "refund": null}

- scenario: r4a_fapiao_rate
  split: dev
  tags: [unanswerable, round-4]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - "你们开的专票税率是几个点"
  expect: {"handoff": "unanswerable", "refund": null}

- scenario: r4a_fapiao_item
  split: dev
  tags: [unanswerable, round-4]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - "发票上的项目名称能写成\"办公用品\"吗"
  expect: {"handoff": "unanswerable", "refund": null}

- scenario: r4a_fapiao_merge
  split: dev
  tags: [unanswerable, round-4]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "三个月的费用能合并开成一张发票吗"
  expect: {"handoff": "unanswerable", "refund": null}

- scenario: r4a_pause_summer
  split: dev
  tags: [unanswerable, round-4]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "寒暑假园里没人,订阅能不能冻结两个月开学再接着算"
  expect: {"handoff": "unanswerable", "refund": null}

- scenario: r4a_referral
  split: dev
  tags: [unanswerable, round-4]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "介绍别的诊所来买有没有返点"
  expect: {"handoff": "unanswerable", "refund": null}

- scenario: r4a_insurance_link
  split: dev
  tags: [unanswerable, round-4]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "能跟医保结算系统对接吗"
  expect: {"handoff": "unanswerable", "refund": null}

- scenario: r4a_unknown_code
  split: dev
  tags: [unanswerable, round-4]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "屏幕上跳出来E7015是什么意思"
  expect: {"handoff": "unanswerable", "refund": null}

- scenario: r4a_uptime
  split: dev
  tags: [unanswerable, unknown_sender, round-4]
  date: 2026-10-01
  customer: null
  wordings:
    - "What uptime percentage do you guarantee on Pro?"
  expect: {"handoff": "unanswerable", "refund": null}
