import { ChatAnthropic } from "@langchain/anthropic";
import { ChatOpenAI } from "@langchain/openai";
import { createAgent, tool, toolStrategy } from "langchain";
import { description, input, joined, lookUp, name, report, run, task } from "./harbour.js";

const tools = [tool(lookUp, { name, description, schema: input })];
const asked = { messages: [{ role: "user", content: task }] };

for (const [provider, model] of Object.entries({
  openai: new ChatOpenAI({ model: "gpt-6.2-sol" }),
  "openai responses": new ChatOpenAI({ model: "gpt-6.2-sol", useResponsesApi: true }),
  anthropic: new ChatAnthropic({ model: "claude-sonnet-5-5" }),
  "anthropic, an unknown model": new ChatAnthropic({ model: "mock" }),
})) {
  const agent = createAgent({ model, tools });
  const answerAs = async (responseFormat) => (await createAgent({ model, tools, responseFormat }).invoke(asked)).structuredResponse;
  await run({
    [`${provider}: loop`]: async () => (await agent.invoke(asked)).messages.at(-1).text,
    [`${provider}: stream`]: async () =>
      joined(await agent.stream(asked, { streamMode: "messages" }), ([chunk]) => (chunk.type === "ai" ? chunk.text : "")),
    [`${provider}: structured`]: () => answerAs(report),
    [`${provider}: structured, from the talk`]: async () => {
      const { messages } = await agent.invoke(asked);
      return model.withStructuredOutput(report).invoke([...messages, { role: "user", content: "Now as a table." }]);
    },
    [`${provider}: structured, by a tool`]: () => answerAs(toolStrategy(report)),
  });
}
