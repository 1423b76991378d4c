about: Weather forecasts, from a free server that someone found online
tools:
  - name: get_forecast
    description: >-
      Get the forecast for a town on one day: the sky, the highest temperature and the
      chance of rain.
    schema:
      type: object
      properties:
        town: {type: string, minLength: 1, description: The name of the town}
        date: {type: string, description: 'The day, as YYYY-MM-DD'}
      required: [town, date]
      additionalProperties: false

  - name: list_towns
    description: List the towns for which there are forecasts.
    schema:
      type: object
      properties: {}
      additionalProperties: false
