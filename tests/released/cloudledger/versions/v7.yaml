format: 1
parent: v6
change: A fainter signal is enough to hand off.
aim: A required handoff is missed, which costs far more than a needless one.
set:
  thresholds: {handoff: 0.3, steps_failed: 0.4}
