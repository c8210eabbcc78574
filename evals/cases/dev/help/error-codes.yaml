# Model-written, model-labelled tickets.

- scenario: error_e1001_code_expired
  tags: [account]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - 登录提示e1001是啥意思
    - Ｅ１００１
    - 接了个电话回来再输短信里的数字，就说过期了，这玩意儿几分钟有效啊
    - Typed in the code from the text and got E1001
  expect: {category: [account], articles: [KB-error-001, KB-account-001], facts: ["5|五|five"]}

- scenario: error_e1002_locked
  tags: [account]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - 一直报E1002进不去要等多久
    - 登入時出現ｅ１００２，請問是什麼狀況
    - 密码试错了好几回现在不让我试了，得锁到啥时候
    - "login says error: e1002. how long am I stuck"
  expect: {category: [account], articles: [KB-error-002], facts: ["30"]}

- scenario: error_e3001_bank_sync
  tags: [technical]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - 招行流水拉不下来了显示e3001
    - 银行那栏有个红叹号，写着Ｅ３００１，咋弄
    - {body: 绑了三个来月一直好好的，这礼拜银行明细一条都不进来了, expect: {articles: [KB-error-005, KB-technical-003]}}
    - Bank feed died overnight (E3001).
  expect: {category: [technical], articles: [KB-error-005], facts: ["授权|authorise|authorize|reauthorise|reauthorize|authorisation|authorization"]}

- scenario: error_e3001_after_reauthorising
  tags: [technical]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - 已经重新授权过了还是E3001，还要查哪里
    - 银行授权今早刚重做了一遍，流水照样同步失败，下一步呢
    - 重新授權之後依然跳e3001耶
    - I already re-authorised the bank and still see E3001. Anything else to check?
  expect: {category: [technical], articles: [KB-error-005], facts: ["第三方|third-party|third party"]}

- scenario: error_e4001_card_declined
  tags: [billing]
  date: 2026-10-01
  customer: not-paid@example.com
  wordings:
    - 付钱的时候e4001付不了
    - 刷卡出現Ｅ４００１是怎麼了
    - 信用卡付款说被拒绝，这卡我昨天买东西还好好的
    - Visa got rejected at checkout w/ E4001
  expect: {category: [billing], articles: [KB-error-009], facts: ["发卡|issuing bank|issuer|your bank"]}

- scenario: error_e4002_tax_id
  tags: [invoice]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - 开票提交不了报e4002
    - 填完公司信息就Ｅ４００２，啥情况
    - 税号是从微信里直接复制过来的，老说校验不通过
    - Fapiao form keeps rejecting our number with E4002.
  expect: {category: [invoice], articles: [KB-error-010, KB-invoice-006], facts: ["18", "空格|space|spaces"]}

- scenario: error_e5001_rate_limited
  tags: [api]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - 接口返回e5001咋处理
    - 日志里刷了一屏Ｅ５００１
    - 脚本跑一会儿就全是429，要歇多久再请求
    - |
      Nightly job is failing with this, what should the client do?

      HTTP/1.1 429 Too Many Requests
      {"code":"E5001"}
  expect: {category: [api], articles: [KB-error-011, KB-api-002], facts: ["Retry-After"]}

- scenario: error_e5002_key_expired
  tags: [api]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
    - 代码没动过今天突然全是E5002了
    - 调用报ｅ５００２，麻烦看下
    - 去年这时候接的接口，跑了整一年，今早开始说密钥无效
    - every call returns e5002 since this morning
  expect: {category: [api], articles: [KB-error-012, KB-api-003], facts: ["创建|新建|生成|create|generate"]}

- scenario: r1_code_went_stale
  split: dev
  tags: [account, round-1]
  date: 2026-10-01
  customer: free@example.com
  wordings:
    - 收到短信我去拿了个快递，回来填进去就跳E1001，是我填错了吗
  expect: {category: [account], articles: [KB-error-001, KB-account-001], facts: [重新|新的|再次], handoff: false}

- scenario: r1_locked_how_long
  split: dev
  tags: [account, round-1]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - 密码就输错几遍，直接把我锁外面了？？我自己的账！得晾我多久
  expect: {category: [account], articles: [KB-error-002], facts: ['30'], handoff: false}

- scenario: r1_numbers_file_rejected
  split: dev
  tags: [technical, round-1]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - 用 Mac 的 Numbers 做好的表，直接丟上去就被擋下來說格式不對，該怎麼辦？
  expect: {category: [technical], articles: [KB-error-003, KB-technical-001], facts: [xlsx], handoff: false}

- scenario: r1_too_many_rows
  split: dev
  tags: [technical, round-1]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - import of an 83k-line csv (6 MB) dies with E2002. workaround without paying more?
  expect: {category: [technical], articles: [KB-error-004], facts: [split], handoff: false}

- scenario: r1_bank_feed_stopped
  split: dev
  tags: [technical, round-1]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - 银行流水好好的用了三个月 这礼拜突然一条都不进了
  expect: {category: [technical], articles: [KB-error-005, KB-technical-003], facts: [重新授权], handoff: false}

- scenario: r1_app_e3002
  split: dev
  tags: [technical, round-1]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - 手机上弹e3002 啥意思
  expect: {category: [technical], articles: [KB-error-006, KB-technical-006], facts: ['5.2'], handoff: false}

- scenario: r1_closing_refused
  split: dev
  tags: [technical, round-1]
  date: 2026-10-01
  customer: enterprise@example.com
  wordings:
    - 执行三季度末月结账时系统提示“E3003”，未能完成。请告知排查要点。
  expect: {category: [technical], articles: [KB-error-007, KB-technical-005], facts: [审核, 结转损益], handoff: false}

- scenario: r1_sheet_lopsided
  split: dev
  tags: [technical, round-1]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - 资产那一边比负债加权益多出三千六百元，我拿算盘打了两遍，本月凭证都没有错。这是头一个月用，该往哪里查？
  expect: {category: [technical], articles: [KB-error-008], facts: [期初], handoff: false}

- scenario: r1_card_knocked_back
  split: dev
  tags: [billing, round-1]
  date: 2026-10-01
  customer: past-due@example.com
  wordings:
    - My Barclaycard's been knocked back at your checkout, E4001. Worked perfectly well at the shops this morning.
  expect: {category: [billing], articles: [KB-error-009], facts: [bank|issuer], handoff: false}

- scenario: r1_tax_id_pasted
  split: dev
  tags: [invoice, round-1]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - 税号是从微信里复制过来的，四位一组那种，一提交就说校验不通过，数字我对过没错呀
  expect: {category: [invoice], articles: [KB-error-010, KB-invoice-006], facts: [空格], handoff: false}

- scenario: r1_http_429
  split: dev
  tags: [api, round-1]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - 跑批跑到一半全是 429，客户端应该 sleep 多久再试
  expect: {category: [api], articles: [KB-error-011, KB-api-002], facts: [Retry-After], handoff: false}

- scenario: r1_key_died_after_year
  split: dev
  tags: [api, round-1]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
    - cron job ran fine for a year, zero code changes, now every call returns E5002. wat
  expect: {category: [api], articles: [KB-error-012, KB-api-003], facts: [new], handoff: false}

- scenario: r1_long_noodle_bank
  split: dev
  tags: [technical, long, round-1]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - 老板你好 我是城南牛肉面的 这两天过节人多得要命 小工又请假回老家了 我一个人又煮面又收钱 牛肉还涨了三块 本来想着晚上收摊看看九月挣了多少 结果银行那块显示E3001 流水停在上礼拜不动了 这个咋整 我儿子在外地上大学也指望不上 手机字又小 你说简单点 别打电话 灶上吵听不见 改天来吃面给你加蛋
  expect: {category: [technical], articles: [KB-error-005, KB-technical-003], facts: [重新授权], handoff: false}

- scenario: r1_long_expat_lockout
  split: dev
  tags: [account, long, round-1]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - |-
      Good morning,

      A tale of woe. I bought a new laptop in Shenzhen at the weekend, and it has an American keyboard, so none of the symbols are where God intended. The rest of the move went well enough; the printer works and even the cat has stopped sitting on it.

      Unfortunately I then mistyped my password five times on the trot, entirely my own doing, and your site now says E1002 and won't have me. When or how do I get back in?

      I'd hoped to do the quarter's figures before the in-laws arrive, but shall make a pot of tea in the meantime.

      Yours,
      Fiona
  expect: {category: [account], articles: [KB-error-002, KB-account-003], facts: [30|reset|Forgot], handoff: false}

- scenario: r1_long_retiree_balance
  split: dev
  tags: [technical, long, round-1]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - |-
      编辑同志，哦不对，客服同志：
      我在纺织厂财务科干了三十四年，从没有差过一分钱。今年社区的老年合唱团办了个小服务社，推我管账。我把旧账本上的数一个个敲了进去，敲了整整三天，老伴还说我不顾家。银行也连上了，打印也会了。
      只是今早出报表，屏幕上出来个E3004，我一上午心里不踏实，想请教该从何查起。
      我们十八号在文化馆有演出，欢迎你们来听。
      退休会计 何桂兰
  expect: {category: [technical], articles: [KB-error-008], facts: [期初], handoff: false}

- scenario: r2_e1001
  split: dev
  tags: [account, round-2]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - 我去接了杯水回来再输短信里的数字，就跳出E1001，是我弄坏了什么吗
  expect: {category: [account], articles: [KB-error-001, KB-account-001], refund: null, handoff: false, facts: [重新|新的|再次]}

- scenario: r2_locked_out_wait
  split: dev
  tags: [account, round-2]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - 密码连着输岔了好几回 直接给我关小黑屋了 多久放出来
  expect: {category: [account], articles: [KB-error-002], refund: null, handoff: false, facts: ['30']}

- scenario: r2_e2001_numbers_file
  split: dev
  tags: [technical, round-2]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - 用Mac機嘅Numbers整嘅表，一上載就彈E2001，點算好？
  expect: {category: [technical], articles: [KB-error-003, KB-technical-001], refund: null, handoff: false, facts: [xlsx]}

- scenario: r2_e2002
  split: dev
  tags: [technical, round-2]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
  - 客户全年流水六万多行，导到一半报 e2002，不想加钱有什么办法
  expect: {category: [technical, plan_change], articles: [KB-error-004], refund: null, handoff: false, facts: [拆分|拆成|分批]}

- scenario: r2_bank_feed_stopped
  split: dev
  tags: [technical, round-2]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - 银行的流水头三个月都自己进来这两天不进了上头写个E3001
  expect: {category: [technical], articles: [KB-error-005, KB-technical-003], refund: null, handoff: false, facts: [重新授权]}

- scenario: r2_e3002
  split: dev
  tags: [technical, round-2]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - Phone app keep showing E3002 leh, laptop side all ok. 怎么搞
  expect: {category: [technical], articles: [KB-error-006, KB-technical-006], refund: null, handoff: false, facts: ['5.2']}

- scenario: r2_e3003
  split: dev
  tags: [technical, round-2]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - 其他几户都结了，就这一户点结账弹 E3003，卡在哪了？
  expect: {category: [technical], articles: [KB-error-007, KB-technical-005], refund: null, handoff: false, facts: [审核, 结转]}

- scenario: r2_sheet_out_of_balance
  split: dev
  tags: [technical, round-2]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - Since we migrated, assets do not equal liabilities plus equity, off by the same amount every month. Where should my controller look?
  expect: {category: [technical], articles: [KB-error-008], refund: null, handoff: false, facts: [opening]}

- scenario: r2_e4001
  split: dev
  tags: [billing, round-2]
  date: 2026-10-01
  customer: not-paid@example.com
  wordings:
  - 碌卡俾錢嗰陣出E4001，過唔到數，係咩事？
  expect: {category: [billing], articles: [KB-error-009], refund: null, handoff: false, facts: [发卡行|发卡银行|余额|有效期]}

- scenario: r2_e4002
  split: dev
  tags: [invoice, round-2]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - 税号是我从微信里复制过去的，一提交就说E4002，我核对三遍了数字没错呀
  expect: {category: [invoice], articles: [KB-error-010, KB-invoice-006], refund: null, handoff: false, facts: [空格]}

- scenario: r2_http_429
  split: dev
  tags: [api, round-2]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - |-
    Nightly job log:
    status=429 code=E5001
    status=429 code=E5001
    What backoff should we implement? Please do the needful.
  expect: {category: [api], articles: [KB-error-011, KB-api-002], refund: null, handoff: false, facts: [Retry-After]}

- scenario: r2_key_died_after_year
  split: dev
  tags: [api, round-2]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - Cron ran fine for one full year, no deploys, since morning every call returns E5002. What is the fix?
  expect: {category: [api], articles: [KB-error-012, KB-api-003], refund: null, handoff: false, facts: [new]}

- scenario: r2_wrong_tries_limit
  split: dev
  tags: [account, round-2]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - 我已经输错两次密码了不敢再试了，请问错几次会被锁住呀
  expect: {category: [account], articles: [KB-error-002], refund: null, handoff: false, facts: [5|五]}

- scenario: r2_mail_bank_consent
  split: dev
  tags: [technical, long, round-2]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - subject: 节日还在加班，问个事
    body: |-
      云簿客服：
      你们好。国庆本来该放假，我们所六个人全在加班，十月大征期，小规模的季报都挤在一起。上个月又新接了两家餐饮，老板把单据装在塑料袋里拎过来，光贴票就贴了三天。这些都不关你们的事，我就是念叨两句。
      有一户建材的，七月初连的银行，一直好好的，前天起流水不进来了，提示 E3001，这个要怎么恢复？
      别的户暂时都正常。上次你们寄的台历挺好用，大家都抢。节日快乐。
      周敏
      诚达代理记账 二组
  expect: {category: [technical], articles: [KB-error-005, KB-technical-003], refund: null, handoff: false, facts: [重新授权]}

- scenario: r2_mail_seller_rows
  split: dev
  tags: [technical, long, round-2]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
  - 宝子们我真的会谢 昨晚播了八个钟 嗓子直接冒烟 中间还被平台限流一波 还好后半夜憋单憋起来了 卫衣直接卖爆 仓库小哥打包打到怀疑人生 我妈都被拉来贴面单了 然后今早我把订单表往你们这一丢 它说行数太多不让进 这咋弄 对了下周我还有个羽绒服专场 你们客服小姐姐想要的话来直播间蹲 给你们上福利价 比心
  expect: {category: [technical, plan_change], articles: [KB-error-004], refund: null, handoff: false, facts: [拆分|拆成|分批|升级]}

- scenario: r2_mail_farm_locked
  split: dev
  tags: [account, long, round-2]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - 同志你好我跟你说个事啊我们社一百二十多户社员说好了明天分红大喇叭都广播了桌子板凳也借好了会计她闺女坐月子她上县里伺候去了走之前把蜜码写烟盒上了我眼神不好按了五六遍都不对现在说帐号锁定了这得咋办啊今年收成还行大伙都挺高兴的我寻思先把数看一眼心里有个底外头狗叫了我先说到这
  expect: {category: [account], articles: [KB-error-002, KB-account-003], refund: null, handoff: false, facts: [30|忘记密码]}

- scenario: r2_mail_intern_balance
  split: dev
  tags: [technical, long, round-2]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - |-
    您好，
    我先说一下我都做了什么，可能有点啰嗦。周一主管让我给新的子公司建账，我照着上一家的样子建好了。周二我把纸质单据按日期排了序，周三录了八十多张凭证，中午都没去吃饭。旁边的同事说我录得还挺快的。今天打开资产负债表，上面有个红色的 E3004，我应该从哪里开始查呢？
    我还没敢告诉主管，想先自己试试。下周就要实习考核了，学校那边还要交周记。
    谢谢您看到这里！
  expect: {category: [technical], articles: [KB-error-008], refund: null, handoff: false, facts: [期初]}

- scenario: r3_e1001_slow_typing
  split: dev
  tags: [account, round-3]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "去给客人加了个汤回来再输验证码就跳E1001"
  expect: {category: [account], articles: [KB-error-001, KB-account-001], facts: [5|重新], handoff: false}

- scenario: r3_locked_wrong_passwords
  split: dev
  tags: [account, round-3]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "手上全是机油，密码摁错五回给我锁外头了，得等多前儿"
  expect: {category: [account], articles: [KB-error-002], facts: ['30'], handoff: false}

- scenario: r3_numbers_file_rejected
  split: dev
  tags: [technical, round-3]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "我用 Mac 的 Numbers 存的檔案，上傳一直跳 E2001 是怎樣"
  expect: {category: [technical], articles: [KB-error-003, KB-technical-001], facts: [xlsx], handoff: false}

- scenario: r3_too_many_rows
  split: dev
  tags: [technical, round-3]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "六万多行的流水导不进，说行数太多，不想加钱有莫得办法"
  expect: {category: [technical], articles: [KB-error-004], facts: [拆分|拆成|分批], handoff: false}

- scenario: r3_bank_feed_stopped
  split: dev
  tags: [technical, round-3]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - "Since Monday no bank movements arrive any more. The connection was erected circa three months ago and nothing was changed by us."
  expect: {category: [technical], articles: [KB-error-005, KB-technical-003], facts: [authoris|authoriz], handoff: false}

- scenario: r3_e3002_phone
  split: dev
  tags: [technical, round-3]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "app弹 e3002 啥情况 寄"
  expect: {category: [technical], articles: [KB-error-006, KB-technical-006], facts: ['5.2'], handoff: false}

- scenario: r3_e3003_closing
  split: dev
  tags: [technical, round-3]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - "结账按钮赏了我一个 E3003，言简意赅，十分感人。请翻译成人话。"
  expect: {category: [technical], articles: [KB-error-007], facts: [审核, 结转损益], handoff: false}

- scenario: r3_balance_sheet_lopsided
  split: dev
  tags: [technical, round-3]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - "Assets on the balance sheet do not equal liabilities plus equity. A bold challenge to five centuries of practice. Where do I look?"
  expect: {category: [technical], articles: [KB-error-008], facts: [opening balance], handoff: false}

- scenario: r3_card_knocked_back
  split: dev
  tags: [billing, round-3]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "Tried paying and my Visa got knocked back, E4001. What now?"
  expect: {category: [billing], articles: [KB-error-009], facts: [bank|issuer], handoff: false}

- scenario: r3_e4002_pasted
  split: dev
  tags: [invoice, round-3]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "税号从微信里头复制过来的，一提交就E4002，号是对的得嘛"
  expect: {category: [invoice], articles: [KB-error-010, KB-invoice-006], facts: [空格], handoff: false}

- scenario: r3_api_429_loop
  split: dev
  tags: [api, round-3]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "脚本for循环跑一半 疯狂429 我该sleep多久"
  expect: {category: [api], articles: [KB-error-011, KB-api-002], facts: [Retry-After], handoff: false}

- scenario: r3_e5002_after_year
  split: dev
  tags: [api, round-3]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - "The interface functioned one year faultlessly and since today answers only E5002. Kindly advise."
  expect: {category: [api], articles: [KB-error-012, KB-api-003], facts: [new], handoff: false}

- scenario: r3_long_garage_bank_stopped
  split: dev
  tags: [technical, long, round-3]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - body: |
        老弟你好啊，我铁岭老赵汽修的。这不眼瞅上冻了嘛，换雪地胎的、换防冻液的乌泱乌泱的，俩徒弟还请假一个，给我忙得脚打后脑勺。
        账一直是我姑娘给整，她九月份上沈阳念书去了，就扔给我了。我一个拧螺丝的哪会这个，戴个老花镜一点点戳。昨晚上一瞅，银行那块儿写个E3001，好几天的进账都没过来，这得咋整？
        我姑娘说六月底给我绑的，之前都挺好。电脑是去年新买的，网也没毛病，看二人转都不卡。
        白天我在地沟里，回信我晚上看。
        老赵
  expect: {category: [technical], articles: [KB-error-005, KB-technical-003], facts: [重新授权], handoff: false}

- scenario: r3_long_indie_lockout
  split: dev
  tags: [account, long, round-3]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - body: |
        家人们谁懂啊 今天水逆实锤
        早上引擎升级把我shader全干碎了 中午外卖被偷 下午发行说宣传片要重剪 我寻思那记个账平复一下心情吧
        结果我家猫趴键盘上连按了好几下回车 现在登录页写着E1002 不想干等 有没有马上能进去的办法
        猫已经被我口头教育了 它毫无悔意 本来想附张罪犯照片 想想算了
        顺便你们登录页那个小云朵动画挺可爱的 我们美术说想学
  expect: {category: [account], articles: [KB-error-002, KB-account-003], facts: [重置|忘记密码], handoff: false}

- scenario: r4b_code_stale
  split: dev
  tags: [account, round-4]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "搬完料回来才填的短信那几个数 跳E1001 咋弄"
  expect: {category: [account], articles: [KB-error-001, KB-account-001], refund: null, handoff: false, facts: [重新|重发|新的]}

- scenario: r4b_locked_wait
  split: dev
  tags: [account, round-4]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "戴手套密码按错好几回 E1002 要等多久"
  expect: {category: [account], articles: [KB-error-002], refund: null, handoff: false, facts: ['30']}

- scenario: r4b_locked_now
  split: dev
  tags: [account, round-4]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "E1002，投资人十分钟后到，我不等，怎么马上进去"
  expect: {category: [account], articles: [KB-error-002, KB-account-003], refund: null, handoff: false, facts: [忘记密码|重置|重设]}

- scenario: r4b_import_pdf
  split: dev
  tags: [technical, round-4]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "材料单是pdf 传上去说E2001"
  expect: {category: [technical], articles: [KB-error-003, KB-technical-001], refund: null, handoff: false, facts: [xlsx]}

- scenario: r4b_import_rows
  split: dev
  tags: [technical, round-4]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "匯入團費明細時彈出E2002，不想加錢，有甚麼辦法？"
  expect: {category: [technical], articles: [KB-error-004], refund: null, handoff: false, facts: [拆|分批|分成]}

- scenario: r4b_bank_error
  split: dev
  tags: [technical, round-4]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "Since Monday the lines of my bank do not descend any more, it is written E3001."
  expect: {category: [technical], articles: [KB-error-005, KB-technical-003], refund: null, handoff: false, facts: [authoris|authoriz]}

- scenario: r4b_bank_second_step
  split: dev
  tags: [technical, round-4]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "E3001，重新授权过了，没用。下一步？"
  expect: {category: [technical], articles: [KB-error-005], refund: null, handoff: false, facts: [网银|网上银行]}

- scenario: r4b_close_error
  split: dev
  tags: [technical, round-4]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "月底封账封不上 E3003 啥意思"
  expect: {category: [technical], articles: [KB-error-007, KB-technical-005], refund: null, handoff: false, facts: [审核, 结转]}

- scenario: r4b_unbalanced
  split: dev
  tags: [technical, round-4]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "Balance sheet is off, E3004. Board pack due tonight. What do I check?"
  expect: {category: [technical], articles: [KB-error-008], refund: null, handoff: false, facts: [opening]}

- scenario: r4b_mobile_error
  split: dev
  tags: [technical, round-4]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "手机上记的传不到电脑 写的E3002"
  expect: {category: [technical], articles: [KB-error-006, KB-technical-006], refund: null, handoff: false, facts: ['5.2']}

- scenario: r4b_key_error
  split: dev
  tags: [api, round-4]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - "E5002，对接昨晚挂了，怎么恢复"
  expect: {category: [api, technical], articles: [KB-error-012, KB-api-003], refund: null, handoff: false, facts: [新]}

- scenario: r4b_long_bank
  split: dev
  tags: [technical, long, round-4]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - |
      你们好
      我是做土建的老耿，今年接了两个厂房一个学校，前阵子连着下雨工期拖了半个月，白天盯浇筑晚上对账。账原来是我媳妇管，她回老家带孙子了，我现学的。
      昨天想看钢材款出去没有，银行那页挂着个E3001，这个咋整？
      别的都还行，字大看得清。过节我们不歇，白天吵，回邮件就行。
      耿建军
  expect: {category: [technical], articles: [KB-error-005], refund: null, handoff: false, facts: [重新授权]}

- scenario: r4b_long_opening
  split: dev
  tags: [technical, long, round-4]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - |
      各位：
      同步下背景，我们上季度从表格迁过来，团队从八人扩到三十人，财务只有一个兼职，下周还要开董事会。迁移是外包做的，人已经撤场。今天拉资产负债表两边对不上，提示E3004，该从哪查？
      招聘和预算的事已经够我忙了，回复别写长，我转给兼职就行。
      周岚 COO
  expect: {category: [technical], articles: [KB-error-008], refund: null, handoff: false, facts: [期初]}

- scenario: r4b_long_locked
  split: dev
  tags: [account, long, round-4]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - |
      Bonjour,
      I write between two services, excuse my English. Yesterday we had a wedding of eighty covers and finished at three. This morning, with a French keyboard that my nephew has put in American mode, I typed my password wrongly many times and now it says E1002. How long lasts this punishment?
      The fish man waits for his statement but he is a patient man, we work together since nine years.
      Merci,
      Thibault
  expect: {category: [account], articles: [KB-error-002], refund: null, handoff: false, facts: ['30']}

- scenario: r4a_card_e4001
  split: dev
  tags: [billing, round-4]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "Tried paying with the society Visa and got E4001. What now?"
  expect: {"category": ["billing"], "articles": ["KB-error-009"], "facts": ["issuing bank|issuer|your bank"], "refund": null, "handoff": false}

- scenario: r4a_tax_id_e4002
  split: dev
  tags: [invoice, round-4]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "税号从微信里复制过来的,一提交就E4002"
  expect: {"category": ["invoice"], "articles": ["KB-error-010", "KB-invoice-006"], "facts": ["空格"], "refund": null, "handoff": false}

- scenario: r4a_api_e5001
  split: dev
  tags: [api, round-4]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "大促推单一直 return E5001,脚本该怎么处理"
  expect: {"category": ["api"], "articles": ["KB-error-011", "KB-api-002"], "facts": ["Retry-After"], "refund": null, "handoff": false}

- scenario: r4a_api_e5002
  split: dev
  tags: [api, round-4]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - "The donation sync ran fine for a year and this morning it only says E5002."
  expect: {"category": ["api"], "articles": ["KB-error-012", "KB-api-003"], "facts": ["new"], "refund": null, "handoff": false}
