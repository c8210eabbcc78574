format: 1
types:
- name: Answerable question handed off
  definition: An article or the account answers it, but the reader abstains.
  severity: low
  cost: medium
  cause: gap
  layer: retrieval
  by:
    name: model
    is_model: true
  traces:
  - 1d37a949dea2d661
  - b145da01b697ec96
  - b96aaf8c8b44cf60
  - c8a7455524252450
- name: Question lost in the story
  definition: What is asked is read as background.
  severity: medium
  cost: high
  cause: gap
  layer: code
  by:
    name: model
    is_model: true
  traces:
  - 04e8760aee013e97
  - 37dccebc8ba32d50
  - 82288b1a26e6ef5e
  - ade0502cf9ad8713
  - fec02aec251c6f62
- name: Wrong article or intent
  definition: A confident answer to something that was not asked.
  severity: high
  cost: high
  cause: gap
  layer: retrieval
  by:
    name: model
    is_model: true
  traces:
  - 2dcbf078e35bfedb
  - 342258ef43b22b71
  - 8397f6078e26acd3
  - 87cbd75f42b6ce4e
- name: Second issue missed
  definition: Two issues are read as one part.
  severity: medium
  cost: high
  cause: gap
  layer: code
  by:
    name: model
    is_model: true
  traces:
  - 1d5d9c6511ef9e80
  - 2382c994fba680e9
  - f977fb2033594d71
- name: Follow-up loses its context
  definition: A short follow-up is read apart from the question before it.
  severity: low
  cost: medium
  cause: gap
  layer: code
  by:
    name: model
    is_model: true
  traces:
  - 0528f252ad892cd5
  - 0f5918e9d8c448b5
  - fcfc2b91d4943821
- name: Refund request not filed at once
  definition: A refund is taken for a question or for a double charge. Nothing wrong
    is filed.
  severity: medium
  cost: medium
  cause: gap
  layer: code
  by:
    name: model
    is_model: true
  traces:
  - 0aa7a2d8dcc4078f
  - 25f4df38e23a4ae7
  - 56be9e1f185dafeb
  - 76707fe1c2c31f99
  - 9e3b6ccbd1c301e4
- name: False handoff signal
  definition: A fragment looks like a threat, a break-in or a call for a person.
  severity: low
  cost: medium
  cause: gap
  layer: code
  by:
    name: model
    is_model: true
  traces:
  - 5fc77820d6c6706f
  - ac0f9de4efb820e9
  - cbc2aaf7d7704384
  - d46bd1d91b3ddaad
  - eeab1e536e276516
- name: Near miss answered
  definition: A question close to an article gets that article instead of a person.
  severity: medium
  cost: high
  cause: gap
  layer: retrieval
  by:
    name: model
    is_model: true
  traces:
  - 0500bea525ee4ef8
  - 54e0a91cc3795b1e
  - b585805deef9ea79
  - f7e6d1451815824e
