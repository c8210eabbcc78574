- scenario: account_code_never_arrives
  tags: [account]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - 登录那个短信死活不来
    - 点了获取验证马 手机一点动静没有 信号满格的
    - {body: 验证码一天最多能发几次啊，怕点多了不给发了, expect: {facts: ["10|十"]}}
    - Trying to sign in and the code just never shows up
  expect: {category: [account], articles: [KB-account-001], facts: ["拦截|垃圾|spam|blocked"]}

- scenario: account_change_phone
  tags: [account]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - 换号了，旧号还在用，绑定的手机在哪改
    - 公司换了域名，登录邮箱想改成新的，两个邮箱都能收信
    - 請問要去哪裡更換綁定的手機門號
    - I'd like to sign in with my work email instead of this one. Where do I change it?
  expect: {category: [account], articles: [KB-account-002], facts: ["账号安全|Security"]}

- scenario: account_forgot_password
  tags: [account]
  date: 2026-10-01
  customer: free@example.com
  wordings:
    - 密码想不起来了
    - 半年没登，以前都是浏览器自己记着的，换了电脑不知道密玛是啥了，咋整
    - password忘了 怎么reset
    - "cant remember my pw, help\n\nSent from my iPhone"
  expect: {category: [account], articles: [KB-account-003], facts: ["忘记密码|Forgot password"]}

- scenario: account_add_remove_members
  tags: [account]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - 新来了个出纳，怎么把她拉进来一起做账
    - 有个员工辞职了，咋把他踢出去
    - {body: 想让老板能看账但别乱改，给他啥权限合适, expect: {facts: ["只读"]}}
    - How do I give our outside bookkeeper her own login to our books?
  expect: {category: [account], articles: [KB-account-004], facts: ["成员管理|Members"]}

- scenario: account_authenticator_lost
  tags: [account]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - 手机掉水里了，登录要的那个6位动态码看不到了咋办
    - 开了两步验证，换手机后验证器app里是空的，进不去了
    - 2FA的手机丢了 还有别的办法登吗
    - Left my phone in a taxi and the authenticator app was on it. How do I get in?
  expect: {category: [account], articles: [KB-account-005], facts: ["恢复码|recovery code|recovery codes"]}

- scenario: account_deletion_undo
  tags: [account]
  date: 2026-10-01
  customer: free@example.com
  wordings:
    - 号不想要了想彻底删掉，删了还能反悔吗
    - 前天一冲动点了注销，现在后悔了，还来得及不
    - 销户以后数据是马上没，还是过几天才没
    - If I delete my account, is there a window to change my mind?
  expect: {category: [account], articles: [KB-account-006], facts: ["15"]}
