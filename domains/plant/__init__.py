"""Talk about the plant beyond one step's value: assets, people, findings and what is due."""
