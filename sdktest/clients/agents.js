import { Agent, run as runAgent, tool } from "@openai/agents";
import { description, input, joined, lookUp, name, report, run, task } from "./harbour.js";

const clerk = { name: "Clerk", instructions: "You work in a harbour office.", tools: [tool({ name, description, parameters: input, execute: lookUp })] };

await run({
  loop: async () => (await runAgent(new Agent(clerk), task)).finalOutput,
  stream: async () => joined((await runAgent(new Agent(clerk), task, { stream: true })).toTextStream()),
  structured: async () => (await runAgent(new Agent({ ...clerk, outputType: report }), task)).finalOutput,
  "structured, from a stored talk": async () => {
    const { lastResponseId } = await runAgent(new Agent(clerk), task);
    const typist = new Agent({ name: "Typist", outputType: report });
    return (await runAgent(typist, "Now as a table.", { previousResponseId: lastResponseId })).finalOutput;
  },
});
