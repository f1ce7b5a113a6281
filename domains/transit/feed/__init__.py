"""From the files of a GTFS feed to a timetable."""
