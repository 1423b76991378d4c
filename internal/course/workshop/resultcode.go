package workshop

import (
	"errors"
	"fmt"
	"hash/crc32"
	"math/big"
	"regexp"
	"slices"
	"strings"

	"github.com/nohands/nohands/internal/course/progress"
)

// A result code is the plan's letters and one number, in which each question is a place. Its last two
// digits check it, as those of an IBAN do: that catches any one wrong digit, and any two that are swapped.
const modulus = 97

// What one question's place can hold. From firstBelief on, it is a wrong answer that showed a misconception.
const (
	notAnswered = iota
	answeredRight
	answeredWrong
	firstBelief
)

// A place is one question of a result code.
type place struct {
	question string
	during   progress.Occasion
	beliefs  []string
}

func (p place) radix() *big.Int { return big.NewInt(int64(firstBelief + len(p.beliefs))) }

func (p *Plan) places() (places []place, err error) {
	for i, id := range slices.Concat(p.Opening, p.Closing) {
		q, err := p.course.Question(id)
		if err != nil {
			return nil, err
		}
		during := progress.Before
		if i >= len(p.Opening) {
			during = progress.After
		}
		places = append(places, place{q.ID, during, q.Targets()})
	}
	return places, nil
}

// checked adds the check digits, which also depend on the questions: a changed plan would misread the rest.
func checked(number *big.Int, places []place) string {
	most := big.NewInt(1)
	for _, p := range places {
		most.Mul(most, p.radix())
	}
	sum := new(big.Int).Mul(number, big.NewInt(100))
	sum.Add(sum, big.NewInt(int64(crc32.ChecksumIEEE(fmt.Append(nil, places)))))
	return fmt.Sprintf("%0*d%02d", len(most.String()), number, modulus-sum.Mod(sum, big.NewInt(modulus)).Int64())
}

// ResultCode stands for a learner's first answers to the opening and closing questions, where no file can be handed in.
func (p *Plan) ResultCode(r *progress.Record) (string, error) {
	places, err := p.places()
	if err != nil {
		return "", err
	}
	number := new(big.Int)
	for _, at := range slices.Backward(places) {
		number.Mul(number, at.radix()).Add(number, big.NewInt(int64(at.digitIn(r))))
	}
	code := p.Letters
	for group := range slices.Chunk([]byte(checked(number, places)), 3) {
		if len(group) > 1 { // a digit by itself is easily left off
			code += " "
		}
		code += string(group)
	}
	return code, nil
}

func (p place) digitIn(r *progress.Record) int {
	i := slices.IndexFunc(r.Answers, func(a progress.Answer) bool { return a.Question == p.question && a.During == p.during })
	switch {
	case i < 0:
		return notAnswered
	case r.Answers[i].Right:
		return answeredRight
	case len(r.Answers[i].Held) == 0:
		return answeredWrong
	}
	return firstBelief + slices.Index(p.beliefs, r.Answers[i].Held[0]) // for one that has gone, this is answeredWrong
}

var resultCode = regexp.MustCompile(`(?i)(?:^|[^\pL\pN])(([A-Z]{1,3})[ -]{0,3}(\d(?:[ .-]{0,3}\d){3,80}))(?:$|[^\pL\pN])`)

// CutResultCode finds what has the shape of one in a line, and returns the line without it.
func CutResultCode(line string) (code, rest string, found bool) {
	all := resultCode.FindAllStringSubmatchIndex(line, -1)
	if all == nil {
		return "", line, false
	}
	at := all[len(all)-1]
	return line[at[2]:at[3]], line[:at[2]] + line[at[3]:], true
}

// ErrBadCode is for a result code that was misheard or miscopied.
var ErrBadCode = errors.New("its check digits do not fit")

// ReadResultCode gives the answers that a code stands for. They have no ids and no times.
func ReadResultCode(plans []*Plan, code string) (answers []progress.Answer, err error) {
	m := resultCode.FindStringSubmatch(code)
	if m == nil {
		return nil, ErrBadCode
	}
	plan, err := planAmong(plans, strings.ToUpper(m[2]))
	if err != nil {
		return nil, err
	}
	places, err := plan.places()
	if err != nil {
		return nil, err
	}
	digits := strings.NewReplacer(" ", "", ".", "", "-", "").Replace(m[3])
	number, _ := new(big.Int).SetString(digits[:len(digits)-2], 10) // the pattern takes only digits
	if checked(number, places) != digits {
		return nil, ErrBadCode
	}
	for _, at := range places {
		_, digit := number.DivMod(number, at.radix(), new(big.Int))
		if a, ok := at.answer(int(digit.Int64())); ok {
			answers = append(answers, a)
		}
	}
	if number.Sign() != 0 {
		return nil, ErrBadCode
	}
	return answers, nil
}

func (p place) answer(digit int) (a progress.Answer, ok bool) {
	a = progress.Answer{Question: p.question, During: p.during, Right: digit == answeredRight}
	if a.Right {
		a.Cleared = p.beliefs
	} else if digit >= firstBelief {
		a.Held = []string{p.beliefs[digit-firstBelief]}
	}
	return a, digit != notAnswered
}
