package ink

import "strings"

// Listing sets out code, indented, with long lines folded.
func Listing(code string, tone Tone, width int) []Line {
	var lines []Line
	for line := range strings.Lines(code) {
		lines = append(lines, tone.Of(strings.TrimSuffix(line, "\n")))
	}
	return Indented(lines, width)
}

// Indented is Listing for code that already has its tones.
func Indented(code []Line, width int) (lines []Line) {
	for _, line := range code {
		lines = append(lines, Hang(Gap(2), line.Fold(width-2))...)
	}
	return lines
}

const (
	widestComment = 80
	carriedOver   = 4 // deeper than a block, so that it does not read as a new statement
)

// Source is Listing for Go, with the comments set apart.
func Source(code string, width int) []Line {
	var lines []Line
	for rest := strings.Split(strings.TrimSuffix(code, "\n"), "\n"); len(rest) > 0; {
		text := strings.TrimLeft(rest[0], " ")
		indent := rest[0][:len(rest[0])-len(text)]
		lead, mark := Gap(len(indent)), indent+"// "

		// A comment is refilled whole, or each long line would leave a stray word.
		var comment []string
		for ; len(rest) > 0 && strings.HasPrefix(rest[0], mark); rest = rest[1:] {
			comment = append(comment, rest[0][len(mark):])
		}
		if len(comment) == 0 {
			lines = append(lines, statement(lead, Plain.Of(text), width)...)
			rest = rest[1:]
			continue
		}
		for _, row := range Good.Wrap(strings.Join(comment, " "), min(width, widestComment)-len(mark)) {
			lines = append(lines, Join(lead, Good.Of("// "), row))
		}
	}
	return lines
}

func statement(lead, text Line, width int) []Line {
	if whole := Join(lead, text); whole.Width() <= width {
		return []Line{whole}
	}
	rows := text.Wrap(width - lead.Width() - carriedOver)
	for i, row := range rows {
		rows[i] = Join(lead, Gap(min(i, 1)*carriedOver), row)
	}
	return rows
}
