package workshop_test

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/nohands/nohands/internal/course/progress"
	"github.com/nohands/nohands/internal/course/workshop"
	"github.com/nohands/nohands/internal/host/testkit"
)

func TestAResultCodeHoldsEveryAnswerAndCatchesSlips(t *testing.T) {
	plans, random := workshop.Working(testkit.Course()), rand.New(rand.NewPCG(1, 2))
	for _, id := range []string{"office-60", "workshop-60", "workshop-90"} {
		plan := testkit.Must(workshop.Load(testkit.Course(), id))
		ballots := testkit.Must(plan.QuizBallots())
		for range 10 {
			r := progress.NewRecord("")
			for _, b := range ballots {
				if option := random.IntN(len(b.Options) + 1); option < len(b.Options) {
					r.Answers = append(r.Answers, b.Answer(option))
				}
			}
			code := testkit.Must(plan.ResultCode(r))
			typed := strings.ToLower(strings.ReplaceAll(code, " ", ""))
			if diff := cmp.Diff(r.Answers, testkit.Must(workshop.ReadResultCode(plans, typed))); diff != "" || len(typed) > 11 {
				t.Fatal(code, diff)
			}
			for _, slip := range slipsOf(typed) {
				if _, err := workshop.ReadResultCode(plans, slip); !errors.Is(err, workshop.ErrBadCode) {
					t.Fatalf("%s passes for %s: %v", slip, code, err)
				}
			}
		}
	}
}

// slipsOf has each digit changed, left out, and swapped with the next.
func slipsOf(code string) (slips []string) {
	for i := 1; i < len(code); i++ {
		slips = append(slips, code[:i]+code[i+1:])
		for _, digit := range strings.ReplaceAll("0123456789", code[i:i+1], "") {
			slips = append(slips, code[:i]+string(digit)+code[i+1:])
		}
		if i+1 < len(code) && code[i] != code[i+1] {
			slips = append(slips, code[:i]+code[i+1:i+2]+code[i:i+1]+code[i+2:])
		}
	}
	return slips
}
