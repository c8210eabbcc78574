- scenario: unanswerable_payroll
  tags: [unanswerable]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - 能不能在里面算工资和社保，顺便发工资条
    - 有薪酬模块吗？三十来号人的个税想一起算了
    - 請問有沒有計算員工薪資的功能
    - Can CloudLedger run payroll and produce payslips?
  expect: {handoff: unanswerable}

- scenario: unanswerable_fixed_assets
  tags: [unanswerable]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - 固定资产能每月自动提折旧吗
    - 新买了辆货车，系统里有没有资产卡片可以建
    - 折旧方法支持双倍余额递减不
    - Is there a fixed asset register with automatic depreciation?
  expect: {handoff: unanswerable}
