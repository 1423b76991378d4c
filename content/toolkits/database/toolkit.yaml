about: A shop's database of stock, orders and suppliers
tools:
  - name: list_tables
    description: >-
      List the tables in the shop's database, with the number of rows in each. Start here
      if you do not know where something is kept.
    schema:
      type: object
      properties: {}
      additionalProperties: false

  - name: describe_table
    description: >-
      List a table's columns, each with the kind of value that it holds and an example.
      Every table has a whole-number id column. Amounts of money are in pence.
    schema:
      type: object
      properties:
        table: {type: string, description: 'The table''s name, from list_tables'}
      required: [table]
      additionalProperties: false

  - name: select_rows
    description: >-
      Return the rows of a table whose columns have exactly the values given. With no filter
      it returns every row, up to the limit. Name only the columns that you need, to keep
      the result small. It changes nothing.
    schema:
      type: object
      properties:
        table: {type: string, description: The table to read}
        where: {type: object, description: 'Columns and the values they must have, such as {"status": "paid"}'}
        columns: {type: array, items: {type: string}, description: The columns to return. The default is all of them}
        order_by: {type: string, description: The column to sort by. The default is id}
        descending: {type: boolean, description: Put the largest first}
        limit: {type: integer, minimum: 1, maximum: 500, description: The most rows to return. The default is 50}
      required: [table]
      additionalProperties: false

  - name: search_rows
    description: >-
      Find the rows of a table that have some words in any column, ignoring case. Every word
      must appear. Use it when you know roughly what something is called but not exactly
      how it is stored.
    schema:
      type: object
      properties:
        table: {type: string, description: The table to look in}
        query: {type: string, minLength: 1, description: 'Words to look for, such as: green tea'}
        limit: {type: integer, minimum: 1, maximum: 500, description: The most rows to return. The default is 50}
      required: [table, query]
      additionalProperties: false

  - name: count_rows
    description: >-
      Count the rows of a table that pass a filter, and add up a column of numbers over them
      if you name one. This is much cheaper than fetching the rows to count them yourself.
    schema:
      type: object
      properties:
        table: {type: string, description: The table to count in}
        where: {type: object, description: Columns and the values they must have. Leave it out to count every row}
        total: {type: string, description: A column of numbers to add up}
      required: [table]
      additionalProperties: false

  - name: insert_row
    description: >-
      Add one row to a table and return it with its new id. Give a value for every column
      but id; describe_table lists them. A column that the table lacks is refused.
    schema:
      type: object
      properties:
        table: {type: string, description: The table to add to}
        values: {type: object, description: Each column and its value}
      required: [table, values]
      additionalProperties: false

  - name: update_rows
    description: >-
      Set columns to new values in every row that passes a filter, and say how many rows
      changed. The change is live at once. Try the same filter with select_rows first, to
      see which rows it will touch.
    schema:
      type: object
      properties:
        table: {type: string, description: The table to change}
        where: {type: object, minProperties: 1, description: Columns and the values they must have. It cannot be empty}
        values: {type: object, minProperties: 1, description: The columns to change and their new values. The id cannot change}
      required: [table, where, values]
      additionalProperties: false

  - name: delete_rows
    description: >-
      Remove every row that passes a filter, and say how many went. This cannot be undone,
      and rows in other tables that refer to them are left as they are.
    schema:
      type: object
      properties:
        table: {type: string, description: The table to remove rows from}
        where: {type: object, minProperties: 1, description: Columns and the values they must have. It cannot be empty}
      required: [table, where]
      additionalProperties: false

  - name: export_table
    description: >-
      Return the rows of a table as CSV text, with the column names on the first line, ready
      to be saved for a spreadsheet. It has no limit, so filter a large table.
    schema:
      type: object
      properties:
        table: {type: string, description: The table to export}
        where: {type: object, description: Columns and the values they must have}
        columns: {type: array, items: {type: string}, description: 'The columns to include, in order. The default is all of them'}
      required: [table]
      additionalProperties: false
