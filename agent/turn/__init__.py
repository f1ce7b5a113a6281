"""One turn of the dialog, from the words heard to the committed reply."""
