// Package sim is an agent harness: the program that stands between a model and
// the world.
//
// A model reads text and writes text, and nothing else. The harness sends it a
// [Request], finds the calls in its [Response], passes each through the [Gate],
// runs it, and sends everything again with the results added. One trip round is
// a lap. Start reading at [Agent.Run].
//
// All that happens is reported as an [Event], and every screen is drawn from
// those. The package never touches the host's files, network or clock, so the
// same inputs always give the same bytes.
package sim
