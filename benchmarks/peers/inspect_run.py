"""The harness benchmark's job in Inspect AI, with its display off."""

import json
import sys
from pathlib import Path

import inspect_ai
from inspect_ai.dataset import Sample
from inspect_ai.model import get_model
from inspect_ai.scorer import includes

job = json.loads(Path(sys.argv[1]).read_text(encoding="utf-8"))
task = inspect_ai.Task(dataset=[Sample(input=body, target=job["fact"]) for body in job["bodies"]], scorer=includes())
model = get_model(f"openai-api/loopback/{job['model']}", base_url=job["url"], api_key=job["key"])
[log] = inspect_ai.eval(task, model=model, max_connections=job["at_once"], log_dir="inspect-logs", display="none")
[score] = log.results.scores
print(json.dumps({"passed": round(score.metrics["accuracy"].value * log.results.completed_samples)}))
