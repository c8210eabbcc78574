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
