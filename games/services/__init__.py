"""What changes the models. Pages, the API, the socket, commands and the admin all call these."""
