"""An errand is a stretch of talk with a service. This is the dialog that any service gets."""
