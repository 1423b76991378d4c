package sdktest

import (
	"errors"
	"net/http"
	"strings"
	"testing"

	"github.com/anthropics/anthropic-sdk-go/v2"
	"github.com/anthropics/anthropic-sdk-go/v2/option"
)

func anthropicClient(t *testing.T, args ...string) *anthropic.Client {
	t.Helper()
	return new(anthropic.NewClient(option.WithoutEnvironmentDefaults(), option.WithBaseURL(serve(t, args...)), option.WithAPIKey(dummyKey)))
}

func anthropicRequest(first anthropic.ContentBlockParamUnion) anthropic.MessageNewParams {
	return anthropic.MessageNewParams{
		Model: "any", MaxTokens: 1024,
		Tools: []anthropic.ToolUnionParam{{OfTool: &anthropic.ToolParam{
			Name: "get_weather", Description: anthropic.String("Get the weather in a city."),
			InputSchema: anthropic.ToolInputSchemaParam{Properties: cityForm, Required: []string{"city"}},
		}}},
		Messages: []anthropic.MessageParam{anthropic.NewUserMessage(first)},
	}
}

func streamMessage(t *testing.T, client *anthropic.Client, request anthropic.MessageNewParams) (*anthropic.Message, error) {
	t.Helper()
	stream := client.Messages.NewStreaming(t.Context(), request)
	defer stream.Close()
	var message anthropic.Message
	for stream.Next() {
		must(t, message.Accumulate(stream.Current()))
	}
	return &message, stream.Err()
}

func plainMessage(t *testing.T, client *anthropic.Client, request anthropic.MessageNewParams) (*anthropic.Message, error) {
	t.Helper()
	return client.Messages.New(t.Context(), request)
}

func TestAnthropicFinishesAToolLoop(t *testing.T) {
	for name, ask := range map[string]func(*testing.T, *anthropic.Client, anthropic.MessageNewParams) (*anthropic.Message, error){"plain": plainMessage, "streamed": streamMessage} {
		t.Run(name, func(t *testing.T) {
			client, request := anthropicClient(t), anthropicRequest(anthropic.NewTextBlock(task))
			request.System = []anthropic.TextBlockParam{{Text: briefing, CacheControl: anthropic.NewCacheControlEphemeralParam()}}
			for lap := 1; lap <= mostLaps; lap++ {
				reply, err := ask(t, client, request)
				must(t, err)
				if reply.StopReason != anthropic.StopReasonToolUse {
					checkEnding(t, lap, reply.Content[0].Text, reply.Usage.CacheReadInputTokens)
					return
				}
				request.Messages = append(request.Messages, reply.ToParam(), resultsFor(t, reply))
			}
			t.Error("the loop did not end")
		})
	}
}

func TestAnthropicAnswersToAFormat(t *testing.T) {
	client, request := anthropicClient(t), anthropicRequest(anthropic.NewTextBlock(task))
	request.OutputConfig.Format = anthropic.JSONOutputFormatParam{Schema: reportForm}
	reply, err := plainMessage(t, client, request)
	must(t, err)
	request.Messages = append(request.Messages, reply.ToParam(), resultsFor(t, reply))
	reply, err = streamMessage(t, client, request)
	must(t, err)
	checkReport(t, reply.Content[0].Text)
}

func resultsFor(t *testing.T, reply *anthropic.Message) anthropic.MessageParam {
	t.Helper()
	var results []anthropic.ContentBlockParamUnion
	for _, block := range reply.Content {
		if call, ok := block.AsAny().(anthropic.ToolUseBlock); ok {
			results = append(results, anthropic.NewToolResultBlock(call.ID, weather(t, call.Input), false))
		}
	}
	return anthropic.NewUserMessage(results...)
}

func checkAnthropicError(t *testing.T, err error, status int, kind, words string) {
	t.Helper()
	refusal, ok := errors.AsType[*anthropic.Error](err)
	if !ok || refusal.StatusCode != status || string(refusal.Type()) != kind || !strings.Contains(refusal.RawJSON(), words) {
		t.Errorf("got %T %v; want %d %s with %q", err, err, status, kind, words)
	}
}

func TestAnthropicGetsItsOwnErrors(t *testing.T) {
	client := anthropicClient(t, "--set", "window=1000", "--set", "faults=overloaded")
	_, err := plainMessage(t, client, anthropicRequest(anthropic.NewToolResultBlock("toolu_lost", "rain", false)))
	checkAnthropicError(t, err, http.StatusBadRequest, "invalid_request_error", "unexpected `tool_use_id`")
	_, err = streamMessage(t, client, anthropicRequest(anthropic.NewTextBlock(briefing)))
	checkAnthropicError(t, err, http.StatusBadRequest, "invalid_request_error", "prompt is too long")

	var attempts [5]error
	for i := range attempts {
		_, attempts[i] = client.Messages.New(t.Context(), anthropicRequest(anthropic.NewTextBlock(task)), option.WithMaxRetries(0))
	}
	checkAnthropicError(t, attempts[0], 529, "overloaded_error", "Overloaded")
	checkAnthropicError(t, attempts[4], http.StatusTooManyRequests, "rate_limit_error", "retry-after")
}

func TestAnthropicRetriesThroughABusyDay(t *testing.T) {
	t.Parallel() // the SDK really waits
	client := anthropicClient(t, "--set", "faults=overloaded")
	for range 4 { // enough to meet every kind of fault
		_, err := plainMessage(t, client, anthropicRequest(anthropic.NewTextBlock(task)))
		must(t, err)
	}
}

func TestAnthropicCountsAndLists(t *testing.T) {
	client, request := anthropicClient(t), anthropicRequest(anthropic.NewTextBlock(task))
	request.Tools = nil
	count, err := client.Messages.CountTokens(t.Context(), anthropic.MessageCountTokensParams{Model: "any", Messages: request.Messages})
	must(t, err)
	reply, err := plainMessage(t, client, request)
	must(t, err)
	if count.InputTokens == 0 || count.InputTokens != reply.Usage.InputTokens {
		t.Errorf("%d tokens were counted, and %d billed", count.InputTokens, reply.Usage.InputTokens)
	}
	models, err := client.Models.List(t.Context(), anthropic.ModelListParams{})
	must(t, err)
	if len(models.Data) != 1 || models.Data[0].DisplayName == "" {
		t.Errorf("the models are %s", models.RawJSON())
	}
}
