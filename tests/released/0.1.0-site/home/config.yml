time_zone: Europe/Berlin
