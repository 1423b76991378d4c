import OpenAI from "openai";
import { zodFunction, zodResponseFormat, zodResponsesFunction, zodTextFormat } from "openai/helpers/zod";
import { description, input, lookUp, name, report, run, task } from "./harbour.js";

const client = new OpenAI();
const model = "gpt-6.2-sol";

async function loop(send) {
  const tools = [zodResponsesFunction({ name, description, parameters: input })];
  let reply = await send({ model, tools, input: task });
  for (;;) {
    const calls = reply.output.filter((item) => item.type === "function_call");
    if (calls.length === 0) return reply;
    const results = calls.map((call) => ({ type: "function_call_output", call_id: call.call_id, output: lookUp(JSON.parse(call.arguments)) }));
    reply = await send({ model, tools, input: results, previous_response_id: reply.id });
  }
}

const chat = (more) =>
  client.chat.completions.runTools({
    model,
    messages: [{ role: "user", content: task }],
    tools: [zodFunction({ name, description, parameters: input, function: lookUp })],
    ...more,
  });

await run({
  "responses: loop": async () => (await loop((job) => client.responses.create(job))).output_text,
  "responses: stream": async () => (await loop((job) => client.responses.stream(job).finalResponse())).output[0].content[0].text,
  "responses: structured": async () =>
    (await loop((job) => client.responses.parse({ ...job, text: { format: zodTextFormat(report, "report") } }))).output_parsed,
  "chat: loop": () => chat().finalContent(),
  "chat: stream": () => chat({ stream: true }).finalContent(),
  "chat: structured": async () => (await chat({ response_format: zodResponseFormat(report, "report") }).finalChatCompletion()).choices[0].message.parsed,
});
