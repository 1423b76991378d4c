package sdktest

import (
	"net/http"
	"testing"

	"github.com/openai/openai-go/v3"
	"github.com/openai/openai-go/v3/responses"
)

type responder func(*testing.T, *openai.Client, responses.ResponseNewParams) *responses.Response

func plainResponse(t *testing.T, client *openai.Client, request responses.ResponseNewParams) *responses.Response {
	t.Helper()
	reply, err := client.Responses.New(t.Context(), request)
	must(t, err)
	return reply
}

func streamResponse(t *testing.T, client *openai.Client, request responses.ResponseNewParams) *responses.Response {
	t.Helper()
	stream := client.Responses.NewStreaming(t.Context(), request)
	defer stream.Close()
	text := ""
	for stream.Next() {
		switch event := stream.Current(); event.Type {
		case "response.output_text.delta":
			text += event.Delta
		case "response.completed":
			if text != event.Response.OutputText() {
				t.Errorf("the deltas add up to %q, and the whole has %q", text, event.Response.OutputText())
			}
			return &event.Response
		}
	}
	t.Fatalf("the stream ended early: %v", stream.Err())
	return nil
}

func responsesRequest() responses.ResponseNewParams {
	return responses.ResponseNewParams{
		Model: "any", Instructions: openai.String(briefing),
		Input: responses.ResponseNewParamsInputUnion{OfString: openai.String(task)},
		Tools: []responses.ToolUnionParam{{OfFunction: &responses.FunctionToolParam{
			Name: "get_weather", Description: openai.String("Get the weather in a city."), Strict: openai.Bool(true),
			Parameters: closed(cityForm),
		}}},
	}
}

// respondUntilDone sends only the results on each later lap.
func respondUntilDone(t *testing.T, ask responder, request responses.ResponseNewParams) (reply *responses.Response, laps int) {
	t.Helper()
	client := openAIClient(t)
	for laps = 1; laps <= mostLaps; laps++ {
		reply = ask(t, client, request)
		var results responses.ResponseInputParam
		for _, item := range reply.Output {
			if item.Type == "function_call" {
				call := item.AsFunctionCall()
				results = append(results, responses.ResponseInputItemUnionParam{OfFunctionCallOutput: &responses.ResponseInputItemFunctionCallOutputParam{
					CallID: openai.String(call.CallID),
					Output: responses.ResponseInputItemFunctionCallOutputOutputUnionParam{OfString: openai.String(weather(t, []byte(call.Arguments)))},
				}})
			}
		}
		if results == nil {
			return reply, laps
		}
		request.PreviousResponseID, request.Input = openai.String(reply.ID), responses.ResponseNewParamsInputUnion{OfInputItemList: results}
	}
	t.Fatal("the loop did not end")
	return nil, 0
}

func TestResponsesFinishesAToolLoop(t *testing.T) {
	for name, ask := range map[string]responder{"plain": plainResponse, "streamed": streamResponse} {
		t.Run(name, func(t *testing.T) {
			reply, laps := respondUntilDone(t, ask, responsesRequest())
			checkEnding(t, laps, reply.OutputText(), reply.Usage.InputTokensDetails.CachedTokens)
		})
	}
}

func TestResponsesAnswersToAFormat(t *testing.T) {
	request := responsesRequest()
	request.Text.Format = responses.ResponseFormatTextConfigUnionParam{OfJSONSchema: &responses.ResponseFormatTextJSONSchemaConfigParam{
		Name: "report", Schema: reportForm, Strict: openai.Bool(true),
	}}
	reply, _ := respondUntilDone(t, plainResponse, request)
	checkReport(t, reply.OutputText())
}

func TestResponsesKnowsNoStrangeID(t *testing.T) {
	request := responsesRequest()
	request.PreviousResponseID = openai.String("resp_lost")
	_, err := openAIClient(t).Responses.New(t.Context(), request)
	checkOpenAIError(t, err, http.StatusBadRequest, "previous_response_not_found", "resp_lost")
}
