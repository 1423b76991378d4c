package sdktest

import (
	"errors"
	"net/http"
	"strings"
	"testing"

	"github.com/openai/openai-go/v3"
	"github.com/openai/openai-go/v3/option"
)

func openAIClient(t *testing.T, args ...string) *openai.Client {
	t.Helper()
	return new(openai.NewClient(option.WithBaseURL(serve(t, args...)+"/v1"), option.WithAPIKey(dummyKey)))
}

func openAIRequest(messages ...openai.ChatCompletionMessageParamUnion) openai.ChatCompletionNewParams {
	return openai.ChatCompletionNewParams{
		Model: "any", Messages: messages,
		Tools: []openai.ChatCompletionToolUnionParam{openai.ChatCompletionFunctionTool(openai.FunctionDefinitionParam{
			Name: "get_weather", Description: openai.String("Get the weather in a city."),
			Parameters: openai.FunctionParameters{"type": "object", "properties": cityForm, "required": []string{"city"}},
		})},
	}
}

func streamCompletion(t *testing.T, client *openai.Client, request openai.ChatCompletionNewParams) (*openai.ChatCompletion, error) {
	t.Helper()
	request.StreamOptions.IncludeUsage = openai.Bool(true)
	stream := client.Chat.Completions.NewStreaming(t.Context(), request)
	defer stream.Close()
	var whole openai.ChatCompletionAccumulator
	for stream.Next() {
		if !whole.AddChunk(stream.Current()) {
			t.Fatalf("this chunk does not follow the others: %s", stream.Current().RawJSON())
		}
	}
	return &whole.ChatCompletion, stream.Err()
}

func plainCompletion(t *testing.T, client *openai.Client, request openai.ChatCompletionNewParams) (*openai.ChatCompletion, error) {
	t.Helper()
	return client.Chat.Completions.New(t.Context(), request)
}

func TestOpenAIFinishesAToolLoop(t *testing.T) {
	for name, ask := range map[string]func(*testing.T, *openai.Client, openai.ChatCompletionNewParams) (*openai.ChatCompletion, error){"plain": plainCompletion, "streamed": streamCompletion} {
		t.Run(name, func(t *testing.T) {
			client, request := openAIClient(t), openAIRequest(openai.SystemMessage(briefing), openai.UserMessage(task))
			for lap := 1; lap <= mostLaps; lap++ {
				reply, err := ask(t, client, request)
				must(t, err)
				message := reply.Choices[0].Message
				if reply.Choices[0].FinishReason != "tool_calls" {
					checkEnding(t, lap, message.Content, reply.Usage.PromptTokensDetails.CachedTokens)
					return
				}
				answerCalls(t, &request, message)
			}
			t.Error("the loop did not end")
		})
	}
}

func answerCalls(t *testing.T, request *openai.ChatCompletionNewParams, message openai.ChatCompletionMessage) {
	t.Helper()
	request.Messages = append(request.Messages, message.ToParam())
	for _, call := range message.ToolCalls {
		request.Messages = append(request.Messages, openai.ToolMessage(weather(t, []byte(call.Function.Arguments)), call.ID))
	}
}

func TestOpenAIAnswersToAFormat(t *testing.T) {
	client, request := openAIClient(t), openAIRequest(openai.UserMessage(task))
	request.ResponseFormat.OfJSONSchema = &openai.ResponseFormatJSONSchemaParam{
		JSONSchema: openai.ResponseFormatJSONSchemaJSONSchemaParam{Name: "report", Schema: reportForm, Strict: openai.Bool(true)},
	}
	reply, err := plainCompletion(t, client, request)
	must(t, err)
	answerCalls(t, &request, reply.Choices[0].Message)
	reply, err = plainCompletion(t, client, request)
	must(t, err)
	checkReport(t, reply.Choices[0].Message.Content)
}

func checkOpenAIError(t *testing.T, err error, status int, code, words string) {
	t.Helper()
	refusal, ok := errors.AsType[*openai.Error](err)
	if !ok || refusal.StatusCode != status || refusal.Code != code || !strings.Contains(refusal.Message, words) {
		t.Errorf("got %T %v; want %d %q with %q", err, err, status, code, words)
	}
}

func TestOpenAIGetsItsOwnErrors(t *testing.T) {
	client := openAIClient(t, "--set", "window=1000", "--set", "faults=overloaded")
	_, err := plainCompletion(t, client, openAIRequest(openai.UserMessage(task), openai.ToolMessage("rain", "call_lost")))
	checkOpenAIError(t, err, http.StatusBadRequest, "", "messages with role 'tool' must be a response")
	_, err = streamCompletion(t, client, openAIRequest(openai.UserMessage(briefing)))
	checkOpenAIError(t, err, http.StatusBadRequest, "context_length_exceeded", "maximum context length is 1000")

	var attempts [5]error
	for i := range attempts {
		_, attempts[i] = client.Chat.Completions.New(t.Context(), openAIRequest(openai.UserMessage(task)), option.WithMaxRetries(0))
	}
	checkOpenAIError(t, attempts[0], http.StatusServiceUnavailable, "", "overloaded")
	checkOpenAIError(t, attempts[4], http.StatusTooManyRequests, "rate_limit_exceeded", "Rate limit")
}

func TestOpenAIRetriesThroughABusyDay(t *testing.T) {
	t.Parallel() // the SDK really waits
	client := openAIClient(t, "--set", "faults=overloaded")
	for range 4 { // enough to meet every kind of fault
		_, err := plainCompletion(t, client, openAIRequest(openai.UserMessage(task)))
		must(t, err)
	}
}

func TestOpenAIListsTheModel(t *testing.T) {
	models, err := openAIClient(t).Models.List(t.Context())
	must(t, err)
	if len(models.Data) != 1 || models.Data[0].OwnedBy != "nohands" {
		t.Errorf("the models are %s", models.RawJSON())
	}
}
