// What every client is asked to do. No script of the mock's knows this tool.
import { z } from "zod";

export const task = "When is high tide at Whitby and Oban?";
export const name = "tide_table";
export const description = "Look up the next high tide at a port.";
export const input = z.object({ port: z.string() });
export const report = z.object({ tides: z.array(z.object({ port: z.string(), time: z.string(), height: z.number() })) });

const tides = { Whitby: { time: "06:12", height_m: 5.4 }, Oban: { time: "17:48", height_m: 3.9 } };
export const lookUp = ({ port }) => JSON.stringify(tides[port] ?? { error: "no such port" });

// run prints each job's outcome as one line of JSON, for the Go test to judge.
export async function run(jobs) {
  for (const [job, work] of Object.entries(jobs)) {
    try {
      console.log(JSON.stringify({ job, answer: await work() }));
    } catch (error) {
      console.log(JSON.stringify({ job, error: String(error.stack ?? error) }));
    }
  }
}

export async function joined(pieces, textOf = (piece) => piece) {
  let text = "";
  for await (const piece of pieces) text += textOf(piece) ?? "";
  return text;
}
