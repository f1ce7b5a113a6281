# Saying one of these ends the conversation, once the bot has answered it.
goodbyes: [goodbye, good bye, bye, bye bye]
