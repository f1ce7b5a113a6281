"""How fast Heedful starts and answers, beside a stock Rasa bot on the same machine."""
