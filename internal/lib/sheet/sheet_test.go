package sheet_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/nohands/nohands/internal/host/testkit"
	"github.com/nohands/nohands/internal/lib/sheet"
)

func tidy(text string) (string, error) {
	s, err := sheet.Read("a.csv", text)
	if err != nil {
		return "", err
	}
	s.DropFooters()
	doubts := s.Standardise()
	return s.Text(), errors.Join(doubts...)
}

func TestOfficesSaveOneTableInManyWays(t *testing.T) {
	const want = "Name,Due,Owed\n\"Nair, Priya\",2026-03-31,\"1,234.50\"\nTom,2026-04-03,-7.25\n"
	for name, text := range map[string]string{
		"plain":      want,
		"German":     "Name;Due;Owed\nNair, Priya;31.03.2026;1.234,50\nTom;03.04.2026;-7,25\n",
		"French":     "Name;Due;Owed\nNair, Priya;31/03/2026;1\u202f234,50\nTom;03/04/2026;-7,25\n",
		"American":   "Name,Due,Owed\n\"Nair, Priya\",3/31/2026,\"1,234.50\"\nTom,4/3/2026,(7.25)\n",
		"Swiss":      "Name;Due;Owed\nNair, Priya;31.3.2026;1'234.50\nTom;3.4.2026;7.25-\n",
		"tabs":       "Name\tDue\tOwed\nNair, Priya\t31 March 2026\t1,234.50\nTom\t3-Apr-26\t-7.25\n",
		"a hint":     "sep=|\nName|Due|Owed\nNair, Priya|2026-03-31 00:00:00|1,234.50\nTom|2026-04-03|-7.25\n",
		"a title":    "Debts, by name\nPrinted:;1 May\n\nName;Due;Owed\nNair, Priya;31.03.2026;1.234,50\n;;\nTom;03.04.2026;-7,25\n",
		"margins":    ",,,,\n,Debts,,,\n,Name,Due,Owed,\n,\"Nair, Priya\",2026-03-31,\"1,234.50\",\n,Tom , 2026-04-03,-7.25,\n",
		"footers":    want + "Total,,\"1,227.25\"\n,,\nChecked by the office in May,,\n",
		"two sheets": "Name,Due,Owed\n\"Nair, Priya\",2026-03-31,\"1,234.50\"\nName,Due,Owed\nTom,2026-04-03,-7.25",
	} {
		if got, err := tidy(text); got != want || err != nil {
			t.Errorf("%s gave %q, %v", name, got, err)
		}
	}
}

func TestCodesAndSignsAreKept(t *testing.T) {
	const want = "Account,Size,Price\n00731,\"24\"\" screen\",€5.50\n1.200,small,€12.00\n"
	if got, err := tidy("Account;Size;Price\n00731;24\" screen;5,50 €\n1.200;small;12,00 €\n"); got != want || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestWhatCanBeReadInTwoWaysIsNamed(t *testing.T) {
	for text, want := range map[string]string{
		"Name;Owed\nTom;1.234\n":                  "a.csv:2: 1.234, under Owed, may be a whole number or have three decimals",
		"Name,Due\nTom,03/04/2026\n":              "a.csv:2: 03/04/2026, under Due, may be 2026-04-03 or 2026-03-04",
		"Name,Owed\nAna,1\nBo,2\nTom,1,5\n":       "a.csv:4: this row has 3 cells under 2 headings",
		"Name,Owed\n\"Tom,1\nAna,2\n":             "a.csv:2",
		"\n,,\n":                                  "a.csv is empty",
		strings.Repeat("a,", 201) + "\n" + "1,\n": "limit of 200 columns",
	} {
		_, err := tidy(text)
		testkit.WantError(t, err, want)
	}
}
