import { anthropic } from "@ai-sdk/anthropic";
import { openai } from "@ai-sdk/openai";
import { generateObject, generateText, Output, stepCountIs, streamText, tool } from "ai";
import { description, input, joined, lookUp, name, report, run, task } from "./harbour.js";

const tools = { [name]: tool({ description, inputSchema: input, execute: lookUp }) };

for (const [provider, model] of Object.entries({
  openai: openai("gpt-6.2-sol"),
  "openai chat": openai.chat("mock"),
  anthropic: anthropic("claude-sonnet-5-5"),
  "anthropic, an unknown model": anthropic("mock"),
})) {
  const job = { model, tools, prompt: task, stopWhen: stepCountIs(5) };
  await run({
    [`${provider}: loop`]: async () => (await generateText(job)).text,
    [`${provider}: stream`]: () => joined(streamText(job).textStream),
    [`${provider}: structured`]: async () => (await generateText({ ...job, output: Output.object({ schema: report }) })).output,
    [`${provider}: structured, from the talk`]: async () => {
      const { response } = await generateText(job);
      const messages = [{ role: "user", content: task }, ...response.messages, { role: "user", content: "Now as a table." }];
      return (await generateObject({ model, schema: report, messages })).object;
    },
  });
}
