"""Other people's agents, reached over HTTP, each as a service with its backups."""
