# Both run inside Rasa's own process. There is no action server.
nlg:
  type: agent.components.ReplyGenerator
tracker_store:
  type: agent.components.SpeakerTrackerStore
