"""The steps of a case, and then the functions that every case shares."""

def steps(job):
<%- range .Code%>
    <%.%>
<%- end%>

DOCUMENTS = [<%range $i, $name := .Reads%><%if $i%>, <%end%><%quoted $name%><%end%>]
BY_ROW = <%if .ByRow%>True<%else%>False<%end%>

# What the case itself says. A request that goes beyond these words is read with more care.
WAYS_TO_ASK = <%quoted .OwnWords%>
ABOUT = <%quoted (print .Title ". " .Story)%>

# Words that ask for the opposite of this job.
CONTRARY = <%json .Contrary%>

# What the model makes up for a file that is not there.
GUESSES = {<%range $name, $guess := .Twist.Guesses%><%quoted $name%>: <%quoted $guess%>, <%end%>}
