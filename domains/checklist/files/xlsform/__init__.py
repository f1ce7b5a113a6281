"""XLSForms, the format of ODK and KoboToolbox."""
