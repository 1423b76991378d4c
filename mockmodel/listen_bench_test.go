package mockmodel_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/nohands/nohands/internal/host/testkit"
	"github.com/nohands/nohands/mockmodel"
)

// scriptOf has so many examples, made up of words that grow in number with them, as real ones do.
func scriptOf(examples int) string {
	const intents = 15
	random := rand.New(rand.NewPCG(1, 1))
	var b strings.Builder
	b.WriteString("rules: [{name: a, why: w, say: s}]\nintents:\n")
	for i := range intents {
		fmt.Fprintf(&b, "  job-%d:\n", i)
		for range examples / intents {
			b.WriteString("    - check the")
			for range 7 {
				n := i + intents*random.IntN(examples/intents)
				fmt.Fprintf(&b, " %c%c%cword", 'a'+n%26, 'a'+n/26%26, 'a'+n/676)
			}
			b.WriteString("\n")
		}
	}
	return b.String()
}

// BenchmarkFitting should give much the same ns/example at each size.
func BenchmarkFitting(b *testing.B) {
	for _, examples := range []int{300, 1200, 4800} {
		text := scriptOf(examples)
		b.Run(fmt.Sprint(examples), func(b *testing.B) {
			for b.Loop() {
				testkit.Must(mockmodel.ParseScript("script", text)).Hear("Water the herbs", nil)
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*examples), "ns/example")
		})
	}
}

func BenchmarkHearingASentence(b *testing.B) {
	folder := testkit.Must(testkit.Course().Library.Load("fix-login")).Item.Folder
	script := testkit.Must(mockmodel.ParseScript("script", testkit.Must(folder.Read("script.yaml"))))
	script.Hear("Fit the examples first", nil)
	n := 0
	for b.Loop() {
		n++ // so that no reading is remembered
		script.Hear(fmt.Sprintf("Member %d can't sign in with a capital letter. Sort it out, but don't touch the tests.", n), nil)
	}
}
