- scenario: technical_bank_sync_times
  tags: [technical]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - 中午到的一笔货款，云簿里还没看到，流水几点更新啊
    - 银行明细是实时过来的还是一天拉几次
    - {body: 绑了银行之后授权一次能管多久, expect: {articles: [KB-technical-003, KB-error-005], facts: ["90"]}}
    - What time of day does the bank feed refresh?
  expect: {category: [technical], articles: [KB-technical-003], facts: ["20:00|20点|20 点|晚上8|晚上 8|8 pm|8pm|8:00 pm"]}

- scenario: technical_browser_support
  tags: [technical]
  date: 2026-10-01
  customer: free@example.com
  wordings:
    - 单位老电脑用IE打开是一片白
    - 你们网页用啥浏览器打开比较好
    - 公司電腦只有ie11，頁面按鈕都點不動，要換哪個瀏覽器
    - The site is a mess in Internet Explorer. What should I be using?
  expect: {category: [technical], articles: [KB-technical-007], facts: ["Chrome"]}
