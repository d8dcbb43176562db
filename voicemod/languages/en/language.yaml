# What a language is like. docs/languages.md explains each key, and the other files of this folder.
name: English
english: English
locale: en

# Grammar
comma: ","
genders: {}
contractions: {}
before: {}

# Voices and hearing
alphabets: []
sounds: {}
ampersand: and
models: [whisper-tiny.en, whisper-tiny, minilm, vosk, pocketsphinx, en_US-ljspeech-medium, en_US-john-medium, en_GB-cori-high]
