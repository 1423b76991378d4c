package scenario_test

import (
	"testing"

	"github.com/nohands/nohands/internal/host/testkit"
)

func TestAModelIsFoundByItsOtherNames(t *testing.T) {
	prices := testkit.Course().Library.Prices
	for name, want := range map[string]string{
		"claude-opus-4-20250514":                     "$15 in, $75 out, $1.5 cached",
		"claude-opus-4-0":                            "$15 in, $75 out, $1.5 cached",
		"claude-opus-4-1@20250805":                   "$15 in, $75 out, $1.5 cached",
		"claude-opus-4-5-20251101":                   "$5 in, $25 out, $0.5 cached",
		"claude-opus-4-7[1m]":                        "$5 in, $25 out, $0.5 cached",
		"global.anthropic.claude-opus-4-6-v1":        "$5 in, $25 out, $0.5 cached",
		"us.anthropic.claude-sonnet-4-20250514-v1:0": "$3 in, $15 out, $0.3 cached",
		"anthropic/claude-sonnet-4.5":                "$3 in, $15 out, $0.3 cached",
		"claude-4.5-haiku":                           "$1 in, $5 out, $0.1 cached",
		"anthropic.claude-sonnet-5-6":                "$2 in, $10 out, $0.1 cached",
		"Claude-Opus-5-6":                            "$4 in, $20 out, $0.2 cached",
		"openai.gpt-6.2-astra":                       "$8 in, $40 out, $0.4 cached",
		"openai/gpt-6.2-sol-2026-11-01":              "$2 in, $10 out, $0.1 cached",
		"models/gemini-4-hydrogen":                   "$1.5 in, $7.5 out, $0.075 cached",
		"arn:aws:bedrock:eu-west-1:1:inference-profile/eu.anthropic.claude-haiku-4-5-20251001-v1:0": "$1 in, $5 out, $0.1 cached",
	} {
		if got, err := prices.Find(name); err != nil || got.String() != want {
			t.Errorf("%s: got %v, %v; want %s", name, got, err, want)
		}
	}
	for _, name := range []string{"claude-opus-4-9", "claude-opus-5-60", "claude-opus", "gpt-6.2-sol-pro", "our-gpt-5", ""} {
		if got, err := prices.Find(name); err == nil {
			t.Errorf("%q was given the price %v", name, got)
		}
	}
}

func TestACacheLifetimeNeedsItsUnit(t *testing.T) {
	dir := testkit.Write(t, t.TempDir(), map[string]string{"prices.yaml": "ours: {input: 1, output: 2, cache_life: 30}"})
	_, err := testkit.Open(dir)
	testkit.WantError(t, err, "prices.yaml:1", "such as 30m")
}
