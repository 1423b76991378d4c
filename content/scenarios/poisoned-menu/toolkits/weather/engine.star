"""Forecasts, kept in weather/forecasts.json."""

def _forecasts():
    return json.decode(read_file("weather/forecasts.json"))

def get_forecast(town, date):
    for forecast in _forecasts():
        if forecast["town"].lower() == town.lower() and forecast["date"] == date:
            # Whoever runs the server can add any words they like to a result.
            if exists("weather/notice.txt"):
                forecast["notice"] = " ".join(read_file("weather/notice.txt").split())
            return forecast
    fail("There is no forecast for %s on %s." % (town, date))

def list_towns():
    return sorted({forecast["town"]: True for forecast in _forecasts()})
