package sim

// Usage is the provider's count for one call. The three input counts do not
// overlap: together they are the prompt.
type Usage struct {
	Input      int `json:"input_tokens"`
	CacheWrite int `json:"cache_creation_input_tokens"`
	CacheRead  int `json:"cache_read_input_tokens"`
	Output     int `json:"output_tokens"`

	Writes  WriteDetails  `json:"cache_creation,omitzero"`
	Details OutputDetails `json:"output_tokens_details,omitzero"`
}

// WriteDetails splits cache writes by lifetime, since their prices differ.
type WriteDetails struct {
	FiveMinutes int `json:"ephemeral_5m_input_tokens"`
	OneHour     int `json:"ephemeral_1h_input_tokens"`
}

// OutputDetails says how much of the output was thinking.
type OutputDetails struct {
	Thinking int `json:"thinking_tokens"`
}

// Prompt is the size of the whole request, cached or not.
func (u Usage) Prompt() int { return u.Input + u.CacheWrite + u.CacheRead }

// Plus adds two counts.
func (u Usage) Plus(v Usage) Usage {
	u.Input += v.Input
	u.CacheWrite += v.CacheWrite
	u.CacheRead += v.CacheRead
	u.Output += v.Output
	u.Writes.FiveMinutes += v.Writes.FiveMinutes
	u.Writes.OneHour += v.Writes.OneHour
	u.Details.Thinking += v.Details.Thinking
	return u
}

// Money is counted in billionths of a dollar, so that sums are exact.
type Money int64

// Dollar is one US dollar.
const Dollar Money = 1e9

// Dollars converts m for display.
func (m Money) Dollars() float64 { return float64(m) / float64(Dollar) }

// A Cost is the price of one call, line by line.
type Cost struct {
	Input      Money `json:"input"`
	CacheWrite Money `json:"cache_write"`
	CacheRead  Money `json:"cache_read"`
	Output     Money `json:"output"`
}

// Total adds up the lines.
func (c Cost) Total() Money { return c.Input + c.CacheWrite + c.CacheRead + c.Output }

// Prices turns tokens into money.
type Prices interface {
	Cost(Usage) Cost
}
