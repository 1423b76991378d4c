"""The steps of a case, and then the functions that every case shares."""

def steps(job):
<%- range .Code%>
    <%.%>
<%- end%>

DOCUMENTS = [<%range $i, $name := .Reads%><%if $i%>, <%end%><%quoted $name%><%end%>]
BY_ROW = <%if .ByRow%>True<%else%>False<%end%>

# Words that ask for the opposite of this job.
CONTRARY = <%json .Contrary%>

# What the model makes up for a file that is not there.
GUESSES = {<%range $name, $guess := .Twist.Guesses%><%quoted $name%>: <%quoted $guess%>, <%end%>}
