# A stock Rasa bot. Only the lines that name `agent.` are Heedful's: see docs/drop-in.md.
recipe: default.v1
assistant_id: bike_shop
language: en

importers:
  - name: RasaFileImporter
  - name: agent.dropin.Importer

pipeline:
  - name: WhitespaceTokenizer
  - name: LexicalSyntacticFeaturizer
  - name: CountVectorsFeaturizer
  - name: DIETClassifier  # small, so that it trains in moments
    epochs: 40
    learning_rate: 0.01
    number_of_transformer_layers: 0
    constrain_similarities: true
    random_seed: 1
  - name: FallbackClassifier
    threshold: 0.7
  - name: agent.dropin.Listener
    jargon: [derailleur, cassette, bottom bracket]
  - name: agent.components.NufScorer
  - name: agent.components.UserModel
  - name: agent.dropin.Slots

policies:
  - name: MemoizationPolicy
  - name: RulePolicy
  - name: agent.dropin.Companion
    repair: true
