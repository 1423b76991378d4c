//go:build live

package scenario

import "github.com/nohands/nohands/sim/mcp/bare"

type mcpConnection = bare.Connection

var connectMCP = bare.Connect
