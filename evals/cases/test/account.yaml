- scenario: account_old_phone_gone
  tags: [account]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - 原来绑的号码销号了收不到短信，还能换绑吗，要多久
    - 账号绑的前任会计的手机，人联系不上了，想换成我的号得等几天？
    - 旧手机卡丢了也补不回来，改绑新号是啥流程
    - The phone number on my account was disconnected ages ago. How long does it take to get it replaced?
  expect: {category: [account], articles: [KB-account-002], facts: ["2|两|two"]}

- scenario: account_sign_out_device
  tags: [account]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - 昨天在客户电脑上登了忘记退出，能远程下线吗
    - 没出啥事，就想看看我的号都在哪些机器上登着，哪里看
    - 旧笔记本要卖了，人不在跟前，怎么把上面的登录踢掉
    - I left myself logged in on a hotel PC. Can I end that login from here?
  expect: {category: [account], articles: [KB-account-007], facts: ["账号安全|Security"]}

- scenario: account_data_safety
  tags: [account]
  date: 2026-10-01
  customer: null
  wordings:
    - 账放你们云上安全吗，有啥保护措施
    - {body: 合规那边问，数据是存在国内还是会放到国外服务器, expect: {facts: ["大陆|境内|内地"]}}
    - {body: 万一你们服务器坏了我的账不就没了？多久备一次, expect: {facts: ["每天|每日"]}}
    - {body: "Vendor review question: where is our data hosted, and is it encrypted?", expect: {facts: ["mainland", "encrypted|encryption"]}}
  expect: {category: [account], articles: [KB-account-008], facts: ["加密"]}
