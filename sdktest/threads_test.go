package sdktest

import (
	"strings"
	"testing"

	"github.com/anthropics/anthropic-sdk-go/v2"
	"github.com/anthropics/anthropic-sdk-go/v2/option"
)

func TestAThreadIsBilledWholeAndOutlivesItsServer(t *testing.T) {
	thread := anthropicClient(t).Beta.Messages.NewThread(anthropic.BetaMessageThreadCreateParams{
		Model: "any", MaxTokens: 1024, System: []anthropic.BetaTextBlockParam{{Text: briefing}},
		Tools: []anthropic.BetaToolUnionParam{{OfTool: &anthropic.BetaToolParam{
			Name: "get_weather", Description: anthropic.String("Get the weather in a city."),
			InputSchema: anthropic.BetaToolInputSchemaParam{Properties: cityForm, Required: []string{"city"}},
		}}},
	})
	send := func(options []option.RequestOption, blocks ...anthropic.BetaContentBlockParamUnion) *anthropic.BetaMessage {
		turn := anthropic.BetaMessageThreadSendParams{Messages: []anthropic.BetaMessageParam{anthropic.NewBetaUserMessage(blocks...)}}
		reply, err := thread.Send(t.Context(), turn, options...)
		must(t, err)
		return reply
	}

	first := send(nil, anthropic.NewBetaTextBlock(task))
	var results []anthropic.BetaContentBlockParamUnion
	for _, block := range first.Content {
		if block.Type == "tool_use" {
			results = append(results, anthropic.NewBetaToolResultBlock(block.ID, weather(t, block.Input), false))
		}
	}
	second := send(nil, results...)
	if !strings.Contains(second.Content[0].Text, "rain in São Paulo") || second.Usage.InputTokens <= first.Usage.InputTokens+first.Usage.OutputTokens {
		t.Errorf("after %d tokens in and %d out, it was billed %d and said %q",
			first.Usage.InputTokens, first.Usage.OutputTokens, second.Usage.InputTokens, second.Content[0].Text)
	}

	// Another server does not know the thread. Its error code has the SDK send the whole again.
	third := send([]option.RequestOption{option.WithBaseURL(serve(t))}, anthropic.NewBetaTextBlock("And in Lima?"))
	if third.StopReason != "tool_use" || third.Usage.InputTokens <= second.Usage.InputTokens {
		t.Errorf("got %s", third.RawJSON())
	}
}
