package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"

	"github.com/spf13/cobra"

	"github.com/nohands/nohands/internal/engine/scenario"
	"github.com/nohands/nohands/internal/engine/tracefile"
	"github.com/nohands/nohands/internal/lib/jsontext"
	"github.com/nohands/nohands/internal/lib/textfile"
	"github.com/nohands/nohands/sim/bill"
)

// saveRun writes what --trace and --requests ask for. It writes nothing until
// it knows that it may write it all.
func saveRun(cmd *cobra.Command, r *scenario.Run, trace, requests string) error {
	var calls bill.Ledger
	var files []outfile
	if requests != "" {
		calls = r.Ledger()
		var err error
		files, err = requestFiles(requests, len(calls))
		if err != nil {
			return err
		}
	}
	if err := mayReplace(cmd, append(files, outfile{trace, "a trace", tracefile.Holds})...); err != nil {
		return err
	}

	for i, call := range calls {
		request, _ := r.Trace.Request(call.Agent, call.Step)
		if err := saveJSON(files[i].path, request, jsontext.EncodeIndented); err != nil {
			return err
		}
	}
	if trace == "" {
		return nil
	}
	return saveJSON(trace, r.Trace, jsontext.Encode)
}

func saveJSON(path string, v any, encode func(any) (string, error)) error {
	text, err := encode(v)
	if err != nil {
		return fmt.Errorf("%s was not written: %w", path, err)
	}
	return textfile.Save(path, text+"\n")
}

var requestName = regexp.MustCompile(`^\d{3,5}\.json$`)

// requestFiles refuses to mix two runs: a longer run's last files would pass for this one's.
func requestFiles(dir string, calls int) ([]outfile, error) {
	var files []outfile
	ours := map[string]bool{}
	for i := range calls {
		name := fmt.Sprintf("%03d.json", i+1)
		ours[name] = true
		files = append(files, outfile{filepath.Join(dir, name), "a request from an earlier run", isRequest})
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return nil, fmt.Errorf("%w: give --requests a folder that you can write to", textfile.Explain(dir, err))
	}
	entries, err := os.ReadDir(dir)
	for _, old := range entries {
		if requestName.MatchString(old.Name()) && !ours[old.Name()] {
			return nil, fmt.Errorf("%s holds %s, which would pass for part of this run: empty the folder, or name another",
				dir, old.Name())
		}
	}
	return files, err
}

func isRequest(path string) bool {
	var request struct{ Model string }
	text, err := textfile.ReadPath(path)
	return err == nil && jsontext.Decode(text, &request) == nil && request.Model == scenario.ModelName
}
