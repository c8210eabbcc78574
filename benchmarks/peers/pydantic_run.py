"""The harness benchmark's job in pydantic-evals, with its progress bar off."""

import json
import sys
from pathlib import Path

import httpx
from pydantic_evals import Case, Dataset
from pydantic_evals.evaluators import Contains

job = json.loads(Path(sys.argv[1]).read_text(encoding="utf-8"))
client = httpx.AsyncClient(base_url=job["url"], headers={"Authorization": f"Bearer {job['key']}"}, trust_env=False)


async def ask(body: str) -> str:
    request = {"model": job["model"], "messages": [{"role": "user", "content": body}]}
    return (await client.post("/chat/completions", json=request)).json()["choices"][0]["message"]["content"]


dataset = Dataset(name="bench", cases=[Case(inputs=body) for body in job["bodies"]], evaluators=[Contains(job["fact"])])
results = dataset.evaluate_sync(ask, max_concurrency=job["at_once"], progress=False)
print(json.dumps({"passed": sum(case.assertions["Contains"].value for case in results.cases)}))
