"""The jobs of harbour.js, in Anthropic's and OpenAI's Python SDKs."""

import json

import anthropic
import openai
import pydantic

TASK = "When is high tide at Whitby and Oban?"
TIDES = {"Whitby": {"time": "06:12", "height_m": 5.4}, "Oban": {"time": "17:48", "height_m": 3.9}}


class Tide(pydantic.BaseModel):
    port: str
    time: str
    height: float


class Report(pydantic.BaseModel):
    tides: list[Tide]


class Port(pydantic.BaseModel):
    port: str


def tide_table(port: str) -> str:
    """Look up the next high tide at a port."""
    return json.dumps(TIDES[port])


def runner(**more):
    return anthropic.Anthropic().beta.messages.tool_runner(
        model="claude-sonnet-5-5",
        max_tokens=1024,
        tools=[anthropic.beta_tool(tide_table)],
        messages=[{"role": "user", "content": TASK}],
        **more,
    )


client = openai.OpenAI()
TOOLS = [openai.pydantic_function_tool(Port, name="tide_table", description=tide_table.__doc__)]


def responses(send):
    job = {"model": "gpt-6.2-sol", "tools": [{"type": "function", **TOOLS[0]["function"]}]}
    reply = send(**job, input=TASK)
    while calls := [item for item in reply.output if item.type == "function_call"]:
        results = [
            {"type": "function_call_output", "call_id": call.call_id, "output": tide_table(**json.loads(call.arguments))}
            for call in calls
        ]
        reply = send(**job, input=results, previous_response_id=reply.id)
    return reply


def chat(send):
    messages = [{"role": "user", "content": TASK}]
    while (message := send(model="gpt-6.2-sol", tools=TOOLS, messages=messages).choices[0].message).tool_calls:
        messages.append(message)
        for call in message.tool_calls:
            result = tide_table(**json.loads(call.function.arguments))
            messages.append({"role": "tool", "tool_call_id": call.id, "content": result})
    return message


def streamed_response(**job):
    with client.responses.stream(**job) as stream:
        return stream.get_final_response()


def streamed_chat(**job):
    with client.chat.completions.stream(**job) as stream:
        return stream.get_final_completion()


JOBS = {
    "anthropic: loop": lambda: runner().until_done().content[0].text,
    "anthropic: stream": lambda: ["".join(stream.text_stream) for stream in runner(stream=True)][-1],
    "anthropic: structured": lambda: runner(output_format=Report).until_done().parsed_output.model_dump(),
    "responses: loop": lambda: responses(client.responses.create).output_text,
    "responses: stream": lambda: responses(streamed_response).output_text,
    "responses: structured": lambda: responses(
        lambda **job: client.responses.parse(**job, text_format=Report)
    ).output_parsed.model_dump(),
    "chat: loop": lambda: chat(client.chat.completions.create).content,
    "chat: stream": lambda: chat(streamed_chat).content,
    "chat: structured": lambda: chat(
        lambda **job: client.chat.completions.parse(**job, response_format=Report)
    ).parsed.model_dump(),
}

for job, work in JOBS.items():
    print(json.dumps({"job": job, "answer": work()}))
