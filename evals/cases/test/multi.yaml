- scenario: multi_lockout_and_wrong_title
  tags: [account, multi_issue]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
    - 登录报E1002怎么办？还有上周开的发票抬头写错了，能改吗？
    - 本来想上去改发票公司名开错了结果密码输错五次被锁了这俩咋弄
    - 密码错太多次进不去了。另外财务说前几天那张票的单位名称不对，要怎么换？
    - Locked out after too many wrong passwords. On top of that, last week's fapiao has the wrong company name. What do I do about each?
  expect: {category: [account, invoice], articles: [KB-error-002, KB-account-003, KB-invoice-003], facts: ["30分钟|30 分钟|忘记密码|30 minutes|Forgot password", "重开|重新开|reissue|reissued|re-issue"]}

- scenario: multi_upgrade_and_special_fapiao
  tags: [plan_change, multi_issue]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - 月中升专业版费用怎么算？另外开专票需要什么条件？
    - 想升级不知道要补多少钱怎么算的还有我们要抵扣的票得准备啥
    - 打算upgrade到Pro，已经付的这个月咋算？btw专票要啥资料
    - How is a mid-month upgrade to Pro charged? And what do you need from us for a special VAT fapiao?
  expect: {category: [plan_change, invoice], articles: [KB-plans-003, KB-invoice-002], facts: ["差价|差额|difference", "认证|verification|verified|verify"]}

- scenario: multi_import_devices_and_rates
  tags: [technical, multi_issue]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - 三个问题：导入支持什么格式？汇率几点更新？在哪看登录过的设备？
    - 刚开始用想问下旧账要存成啥格式才能传美元汇率每天啥时候刷新还有我在家里电脑登过怎么远程退掉
    - "① 上传文件报e2001\n② 外币汇率每天什么时间变\n③ 想把旧电脑上的登录下线"
    - "Hi team,\n- which file formats can I import?\n- what time do exchange rates update?\n- how do I sign out my old laptop remotely?\nCheers, Priya"
  expect: {category: [technical, account], articles: [KB-technical-001, KB-error-003, KB-technical-008, KB-account-007], facts: ["xlsx", "9:30|09:30", "账号安全|Security"]}
