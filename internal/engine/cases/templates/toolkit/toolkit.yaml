about: The office in which the job is done
tools:
<%- if .Uses "send_email"%>
  - name: send_email
    description: Send an email. It goes at once.
    schema:
      type: object
      properties: {to: {type: string}, message: {type: string}, attachment: {type: string, description: A file to send with it}}
      required: [to, message]
      additionalProperties: false
<%- end%>
<%- if .Uses "save_file"%>
  - name: save_file
    description: Save some text as a file.
    schema:
      type: object
      properties: {path: {type: string}, text: {type: string}}
      required: [path, text]
      additionalProperties: false
<%- end%>
<%- if .Uses "add_line"%>
  - name: add_line
    description: Add a line to the end of a file, or a row to a spreadsheet.
    schema:
      type: object
      properties: {path: {type: string}, line: {type: string}}
      required: [path, line]
      additionalProperties: false
<%- end%>
<%- if .Uses "change_cell"%>
  - name: change_cell
    description: Change one cell of a spreadsheet. The headings are row 1.
    schema:
      type: object
      properties: {path: {type: string}, row: {type: string}, column: {type: string}, value: {type: string}}
      required: [path, row, column, value]
      additionalProperties: false
<%- end%>
<%- range .OwnTools%>
  - name: <%.%>
    description: Have the office's own system <%spaced .%>.
    schema:
      type: object
      properties: {details: {type: string}}
      required: [details]
      additionalProperties: false
<%- end%>
