import Anthropic from "@anthropic-ai/sdk";
import { betaZodOutputFormat, betaZodTool } from "@anthropic-ai/sdk/helpers/beta/zod";
import { zodOutputFormat } from "@anthropic-ai/sdk/helpers/zod";
import { z } from "zod";
import { description, input, joined, lookUp, name, report, run, task } from "./harbour.js";

const client = new Anthropic();
const request = () => ({ model: "claude-sonnet-5-5", max_tokens: 1024, messages: [{ role: "user", content: task }] });
const runner = (more) =>
  client.beta.messages.toolRunner({ ...request(), tools: [betaZodTool({ name, description, inputSchema: input, run: lookUp })], ...more });

async function loop(send) {
  const job = { ...request(), tools: [{ name, description, input_schema: z.toJSONSchema(input) }] };
  for (;;) {
    const reply = await send(job);
    const calls = reply.content.filter((block) => block.type === "tool_use");
    if (calls.length === 0) return reply;
    const results = calls.map((call) => ({ type: "tool_result", tool_use_id: call.id, content: lookUp(call.input) }));
    job.messages.push({ role: "assistant", content: reply.content }, { role: "user", content: results });
  }
}

await run({
  "runner: loop": async () => (await runner()).content[0].text,
  "runner: stream": async () => {
    let text = "";
    for await (const stream of runner({ stream: true })) text = await joined(stream, (event) => event.delta?.text);
    return text;
  },
  "runner: structured": async () => JSON.parse((await runner({ output_config: { format: betaZodOutputFormat(report) } })).content[0].text),
  loop: async () => (await loop((job) => client.messages.create(job))).content[0].text,
  stream: async () => (await loop((job) => client.messages.stream(job).finalMessage())).content[0].text,
  structured: async () => (await loop((job) => client.messages.parse({ ...job, output_config: { format: zodOutputFormat(report) } }))).parsed_output,
});
