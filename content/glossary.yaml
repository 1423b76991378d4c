agent: {lesson: chat-or-agent, means: "A model, some tools, and a loop that feeds each result back to the model until the job is done."}
agentic search: {lesson: retrieval, means: "A search that the model makes with a tool, so that it chooses the words and can try again."}
allow-list: {lesson: the-gate, also: [allow list], means: "The rules that let everyday actions through the gate without a question."}
API: {lesson: amnesia, means: "The door through which one program uses another. A harness reaches a model through the provider's API."}
back-off: {lesson: retries, means: "Waiting longer before each new try when the provider is busy."}
bill: {lesson: no-hands, means: "What the calls to the model have cost. Running a tool on your computer adds nothing; sending its result to the model does."}
brief: {lesson: sub-agents, means: "The message that starts a sub-agent. It is all that the sub-agent knows of the job."}
budget: {lesson: retries, means: "A limit in dollars or laps, at which the harness stops the loop."}
cache: {lesson: caching, also: [prompt cache, caching, cache read, cache write], means: "The provider's short-lived copy of the start of your request. Text that matches it is still sent, and is billed at a fraction of the price."}
chat: {lesson: chat-or-agent, means: "In its plain form, a model with no tools. You carry its code out, and the results back, by hand."}
checkpoint: {lesson: undo, also: [restore point], means: "What the harness keeps at each of your messages: the conversation so far, and a copy of each file that a file tool then changes."}
citation: {lesson: forced-answers, means: "The words in a source that a value came from."}
citation check: {lesson: forced-answers, means: "A test that each quotation in an answer really stands in the source."}
clearing: {lesson: compaction, means: "Making room on the desk by blanking old tool results, and keeping what was said."}
CLI: {lesson: cli-or-mcp, also: [command line], means: "Command-line interface: a program that is used by typing commands. An agent with a shell can use any of them."}
compaction: {lesson: compaction, means: "Making room on a full desk, by summarising old messages or blanking old results. Detail is lost."}
connector: {lesson: poisoned-text, means: "An add-on that puts more tools on the menu. ChatGPT calls one an app, and engineers an MCP server."}
context rot: {lesson: clutter, also: [clutter], means: "Answers getting worse as the desk gets fuller, long before it is full. A long menu has a like effect."}
CRM: {lesson: good-tools, means: "Customer relationship manager: a company's shared records of who it knows and how each deal stands."}
deferred loading: {lesson: menu-tax, also: [tool search], means: "Listing tools by name only, and loading the full entry when the model asks for it."}
description: {lesson: the-menu, means: "The sentences that say when to use a tool or a skill. The model chooses by them."}
desk: {lesson: amnesia, also: [context, prompt], means: "Everything in one request: menu, instructions, messages and results. It is all that the model knows. The world calls it the context, or the context window."}
embeddings: {lesson: retrieval, also: [semantic search, vector search], means: "A way to search by meaning. It misses less than a keyword search when the words differ, but it still misses."}
eval: {lesson: how-often, also: [evaluation], means: "A set of cases, a check on each answer, and enough runs to say how often a setup passes."}
fail open: {lesson: hooks, means: "To let everything through when broken. A hook that crashes blocks nothing."}
field: {lesson: good-tools, means: "One labelled value in a form or a result."}
forced push: {means: "A git command that replaces a team's shared history with yours, and can destroy a colleague's work."}
forced tool choice: {lesson: forced-answers, also: [tool_choice, forcing], means: "Telling the provider that the reply must be a note for one tool, with no other words. Several current Claude models refuse it."}
fork: {lesson: sub-agents, means: "A sub-agent that starts with a copy of the conversation."}
gate: {lesson: no-hands, also: [permissions], means: "The part of the harness that checks each note against your rules, and allows it, asks you, or denies it. Some apps let a second model answer for you."}
hallucination: {lesson: made-up, also: [made-up answer], means: "A made-up answer that sounds right. With the fact missing from its desk, the model writes what is typical."}
harness: {lesson: no-hands, also: [app], means: "The ordinary program around the model. It sends the requests, runs the tools and shows you the answer. It can be on your computer or in the cloud."}
hook: {lesson: hooks, also: [PreToolUse, PostToolUse, Stop hook], means: "Your own program, which the harness runs at a fixed point in the loop. It can block a call, comment on one that has run, or send the model back from its answer."}
idempotency key: {lesson: paid-twice, means: "A label for one job, the same on every try and different for the next job. A service that takes keys does each job only once."}
index: {lesson: skills, means: "The names and descriptions of the skills, which are sent on every lap."}
input: {lesson: tokens, means: "Tokens that the model reads: the whole request."}
instructions: {lesson: amnesia, also: [system prompt], means: "Standing text that the harness puts in every request, before your words. It advises the model and enforces nothing."}
instructions file: {lesson: compaction, also: [AGENTS.md, CLAUDE.md, custom instructions], means: "A file in your project that the harness adds to the instructions when a session starts."}
interval: {lesson: how-often, also: [likely, confidence interval, Wilson interval], means: "The range in which the true pass rate probably lies, given the trials so far. More trials narrow it. Ours are 95% Wilson intervals."}
JSON: {lesson: mcp, means: "A plain way to write labelled values, such as {\"path\": \"notes.txt\"}, that programs can read."}
keyword search: {lesson: retrieval, also: [BM25], means: "A search that ranks pages by the words that they share with the question. It misses a page that says the same in other words."}
lap: {lesson: chat-or-agent, also: [turn], means: "One trip round the loop: a call to the model, and the tools that it asks for."}
loop: {lesson: chat-or-agent, means: "Decide, act, observe, and again: the model writes a note, the harness runs it, and the result goes back."}
MCP: {lesson: mcp, also: [Model Context Protocol], means: "The Model Context Protocol: an open standard by which any app's harness can list and call the tools of any server."}
MCP server: {lesson: mcp, means: "A program that offers tools over MCP. It talks to the harness, on your computer or in the provider's cloud, and never to the model."}
memory: {lesson: inside-the-harness, means: "A file of notes that the harness adds to the instructions when a session starts. The model itself learns nothing."}
menu: {lesson: chat-or-agent, also: [tool definitions], means: "The list of tools sent with every request. Each entry has a name, a description and a form to fill in."}
menu tax: {lesson: menu-tax, means: "What you pay, on every lap, for menu entries that the job never uses. The cache lowers it, and deferred loading removes most of it."}
model: {lesson: no-hands, also: [LLM], means: "The AI itself. It reads text and writes text, on the provider's computers, and keeps nothing between calls."}
note: {lesson: no-hands, also: [tool call, tool_use], means: "The model's written request to use a tool. On the wire it is a tool_use block. Nothing happens until the harness acts on it."}
"null": {lesson: forced-answers, also: [nullable], means: "JSON's way to say that there is no value. A field that may be null lets the model say \"not stated\" and not invent."}
output: {lesson: tokens, means: "Tokens that the model writes, thinking included. They cost about five times as much as input."}
par: {lesson: whole-machine, means: "The cost to beat in a challenge. A well set-up run of the same job comes in under it."}
parallel calls: {lesson: the-menu, means: "Several notes in one reply, for steps that do not depend on each other."}
plan mode: {lesson: plan-first, means: "A state of the gate in which edits wait until you approve a plan."}
prefix: {lesson: caching, means: "The start of a request, up to some point. The cache matches prefixes exactly, so one early change loses all that follows."}
prompt injection: {lesson: poisoned-text, also: [poisoning], means: "An order hidden in text that the model reads, such as a tool's description or a web page."}
protocol: {lesson: mcp, means: "An agreed set of messages by which two programs talk."}
provider: {lesson: no-hands, means: "The company whose computers run the model, and who sends the bill."}
RAG: {lesson: retrieval, also: [retrieval, retrieval-augmented generation], means: "Retrieval-augmented generation: searching your documents, and putting only the best few pages on the desk. The model never sees the rest."}
rate limit: {lesson: retries, also: ["429"], means: "A cap on the requests or tokens that a provider takes from you in a minute. Past it, a request is refused and not billed, and the harness waits and sends it again."}
report: {lesson: sub-agents, means: "A sub-agent's answer. It is all that comes back to the main desk."}
request: {lesson: no-hands, also: [call], means: "One message from the harness to the provider, holding the whole desk."}
result: {lesson: no-hands, also: [tool_result], means: "What a tool gave back, or why it did not run. On the wire it is a tool_result block."}
rewind: {lesson: undo, also: [undo, go back], means: "Returning to a checkpoint. It puts back the conversation and the files that were copied. The model is not told, and what was sent stays sent."}
rule: {lesson: the-gate, also: [deny rule], means: "A standing answer at the gate: allow, ask or deny. Deny comes first."}
safe to repeat: {lesson: paid-twice, also: [idempotent, idempotency], means: "Doing it twice leaves things as doing it once would. Looking something up is safe to repeat, and paying is not."}
sandbox: {lesson: sandbox, means: "A limit on where commands can write and connect, however they are worded. By default it may still let them read nearly every file, passwords and keys included, and the file tools are outside it."}
schema: {lesson: the-menu, also: [JSON Schema, form], means: "The form for a tool: which fields it takes, of what kind, and which are required."}
script: {lesson: chat-or-agent, means: "A small program: fixed steps, like a spreadsheet macro, which run the same way each time and need no model."}
seed: {lesson: how-often, means: "A number that settles every draw of chance in a run. The same seed gives the same run, and with none our model makes no mistakes by chance."}
session: {lesson: amnesia, also: [conversation], means: "One conversation, which ChatGPT calls a chat. A new session starts with no messages."}
shell: {lesson: cli-or-mcp, also: [terminal, Bash], means: "The program that runs typed commands. A tool that opens a shell can do nearly anything you can."}
side request: {lesson: your-own-agent, means: "A request that the harness makes for itself, such as for a chat's title. It has a desk of its own. You are not shown it, and it is billed."}
skill: {lesson: skills, also: [SKILL.md], means: "A written procedure. Only its name and description ride along until the model opens it. A real one can also run commands, and let tools skip the gate's questions."}
source: {lesson: made-up, also: [grounding], means: "The document that holds a fact. Putting it on the desk, so that the answer comes from it, is called grounding."}
spiral: {lesson: retries, also: [retry spiral, retry loop], means: "An agent rewording the same failed fix, lap after lap, because it cannot see the cause."}
stateless: {means: "Keeping nothing from one call to the next."}
stop reason: {means: "Why a reply or a run ended: end_turn when the model has finished, or a limit such as budget."}
strict mode: {lesson: forced-answers, also: [structured output], means: "An option that makes the provider hold a note to its schema, so that no other field can appear."}
sub-agent: {lesson: sub-agents, means: "A second loop with a fresh desk, started for one job. Only its answer comes back. That keeps the main desk small, but the bill may go up."}
summary: {lesson: compaction, means: "The model's short account of the conversation, which takes its place when the desk is full."}
temperature: {lesson: how-often, means: "A setting for how much chance goes into a real model's choice of each token. Lower is steadier, but even at 0 the same request can get different replies."}
thinking: {lesson: tokens, also: [reasoning], means: "Rough work that a model writes before its reply. It is billed as output, even when hidden."}
timeout: {lesson: paid-twice, means: "The error for a reply that did not come in time. The work may or may not have been done."}
token: {lesson: no-hands, means: "The piece in which a model reads and writes, and the unit on the bill: a short word, or part of a longer one."}
tokenizer: {lesson: tokens, means: "The program that cuts text into tokens. Each family of models has its own."}
tool: {lesson: no-hands, means: "Something that the harness can do when the model asks, such as read a file or run a command."}
trace: {means: "The record of a run: every event, in order. All the views are drawn from it."}
training: {lesson: made-up, means: "Building a model, by having it practise predicting the next token in a vast amount of text. A provider may use your conversations to build later ones, unless your plan or a setting says not. A model learns nothing while you talk to it."}
trial: {lesson: how-often, also: [pass rate], means: "One of many runs of the same job. The share that meet the goal is the pass rate. Ours rest on weights that we assumed."}
trimming: {lesson: good-tools, also: [trim], means: "Cutting a tool's result down to what the job needs, before it reaches the desk."}
verification: {lesson: chat-or-agent, means: "Checking the real result, with a test or a second look, before saying that a job is done."}
window: {lesson: compaction, also: [context window], means: "The most tokens that one request may hold: the size of the desk."}
workspace: {lesson: inside-the-harness, means: "The folder that the agent may work in. Here it is held in memory, so your own files are never touched."}
