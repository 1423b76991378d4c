//go:build !live

package scenario

import "github.com/nohands/nohands/sim/mcp"

type mcpConnection = mcp.Connection

var connectMCP = mcp.Connect
