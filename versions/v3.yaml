format: 1
change: Placeholder parent until the lineage is written.
set:
  retrieval: {error_codes: true, classifier_weight: 1.0}
