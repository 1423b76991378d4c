package tone

// A Hue is a tone's colour on each kind of background.
type Hue struct {
	OnLight, OnDark string
	Behind          bool // it colours the background, not the letters
}

// Palette is shared by the terminal and the browser. Each colour for
// letters has a contrast of at least 4.5 to 1 on white, or on near black.
var Palette = map[Tone]Hue{
	Faint:  {OnLight: "#666a73", OnDark: "#9298a3"},
	Accent: {OnLight: "#005fb8", OnDark: "#5fb8ff"},
	Code:   {OnLight: "#0b6e75", OnDark: "#7fd6d0"},
	Good:   {OnLight: "#1a7431", OnDark: "#7bd88f"},
	Bad:    {OnLight: "#c0262d", OnDark: "#ff8080"},
	Warn:   {OnLight: "#925a00", OnDark: "#f2c063"},
	Model:  {OnLight: "#8034c2", OnDark: "#cfa0ff"},
	Menu:   {OnLight: "#005fb8", OnDark: "#5fb8ff"},
	System: {OnLight: "#8034c2", OnDark: "#cfa0ff"},
	Talk:   {OnLight: "#1a7431", OnDark: "#7bd88f"},
	Result: {OnLight: "#925a00", OnDark: "#f2c063"},
	TokenA: {OnLight: "#cfe4ff", OnDark: "#24466b", Behind: true},
	TokenB: {OnLight: "#ffe6b8", OnDark: "#5c4420", Behind: true},
}
