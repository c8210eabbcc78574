# The ordinary demo customers, customer<number>@example.com, are drawn from these with a fixed seed.
total: 200
prices:
  standard: {monthly: 39, yearly: 374}
  pro: {monthly: 99, yearly: 950}
  enterprise: {yearly: 708}
names: [晨曦, 东篱, 丰禾, 观澜, 和悦, 锦程, 蓝湾, 鹿鸣, 明川, 朴石, 启程, 若水, 山岚, 同舟, 万象, 微光, 新叶, 逸云]
trades: [商贸, 科技, 餐饮, 装饰, 物流, 服饰, 广告, 农产, 机电, 文化, 医药, 建材]
past_tickets:
  - {subject: 发票抬头, body: 上月的发票抬头少了两个字。, reply: 您好，开票后 30 天内可以在线重开一次。}
  - {subject: 导入模板, body: 历史凭证导不进去。, reply: 您好，请按导入模板整理，另存为 .xlsx 后再导入。}
  - {subject: 邀请同事, body: 新来的出纳怎么加进来？, reply: 您好，请在「设置 > 成员管理」中邀请。}
  - {subject: 银行流水, body: 这周的流水没有同步。, reply: 您好，银行授权 90 天到期，请重新授权。}
  - {subject: Export link, body: My download link is dead., reply: "Hello, a link lasts 7 days. Please export again."}
