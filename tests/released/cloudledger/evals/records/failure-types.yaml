format: 1
types:
- name: No opening hours
  definition: ''
  severity: medium
  cost: medium
  cause: null
  layer: null
  by:
    name: model
    is_model: true
  traces:
  - 5c589f4768f67b25
