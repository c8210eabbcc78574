"""A script for the endpoint that gets plain tickets through every node: three calls a question, one a refund."""

import re


def plain_model(request):
    instructions, case = (message["content"] for message in request.messages[:2])
    if '{"problems"' in instructions:
        return {"problems": []}
    if '{"answers"' in instructions:
        # Only part of the passage, so that it counts as the model's words and is reviewed.
        passage, start = re.search(r"^\[(KB-\S+)\] .*?: (.+?)[，,。.]", case, re.MULTILINE).groups()
        return {"answers": [{"text": f"{start}…", "cites": [passage]}]}
    message = re.search(r"<message>\n(.*)\n</message>", case, re.DOTALL)[1]
    if "退款" in message:
        return {"category": "refund", "issues": [{"kind": "refund"}], "refund": "request"}
    return {"category": "technical", "issues": [{"kind": "question", "query": message}]}
