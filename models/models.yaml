# The models that `voicemod models` knows. A model is installed when its folder has every file in `holds`.
# Its `use` is `vosk` (a zip to unpack), `whisper` (converted after the download) or `piper` (a voice).
# A language's language.yaml names those that suit it. An address names a revision where its host has them.

vosk:
  use: vosk
  about: hears the table
  licence: Apache-2.0
  holds: [am/final.mdl, conf/mfcc.conf]
  files:
    - address: https://alphacephei.com/vosk/models/vosk-model-small-en-us-0.15.zip
      size: 41205931
      sha256: 30f26242c4eb449f948e42cb302dd7a686cb29a3423a8367f99ff41780942498

whisper-tiny.en:
  use: whisper
  about: hears best in a loud room
  licence: Apache-2.0
  holds: [encoder.npz, decoder.npz, vocabulary.json]
  files:
    - address: https://huggingface.co/openai/whisper-tiny.en/resolve/87c7102498dcde7456f24cfd30239ca606ed9063/model.safetensors
      size: 151060136
      sha256: db59695928ded6043adaef491a53ef4e12da9611184d77c53baa691a60b958ad
    - address: https://huggingface.co/openai/whisper-tiny.en/resolve/87c7102498dcde7456f24cfd30239ca606ed9063/tokenizer.json
      size: 2405679
      sha256: 5eb60cec1e77aeeb6869a2bb5a8e01a84c3fe5d072d75369343021fe6f5310d0

whisper-tiny:
  use: whisper
  about: hears Spanish and other languages, and English almost as well
  licence: Apache-2.0
  holds: [decoder.npz, vocabulary.json]  # and encoder.npz, or model.bin where release 0.1 installed it
  files:
    - address: https://huggingface.co/openai/whisper-tiny/resolve/169d4a4341b33bc18d8881c4b69c2e104e1cc0af/model.safetensors
      size: 151061672
      sha256: 7ebd0e69e78190ffe1438491fa05cc1f5c1aa3a4c4db3bc1723adbb551ea2395
    - address: https://huggingface.co/openai/whisper-tiny/resolve/169d4a4341b33bc18d8881c4b69c2e104e1cc0af/tokenizer.json
      size: 2480466
      sha256: 27fc476bfe7f17299480be2273fc0608e4d5a99aba2ab5dec5374b4482d1a566

minilm:
  use: meaning
  about: understands more of the table's questions
  licence: Apache-2.0
  holds: [model_quantized.onnx, vocab.txt]
  files:
    - address: https://huggingface.co/Xenova/all-MiniLM-L6-v2/resolve/751bff37182d3f1213fa05d7196b954e230abad9/onnx/model_quantized.onnx
      size: 22972370
      sha256: afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1
    - address: https://huggingface.co/Xenova/all-MiniLM-L6-v2/resolve/751bff37182d3f1213fa05d7196b954e230abad9/vocab.txt
      size: 231508
      sha256: 07eced375cec144d27c900241f3e339478dec958f92fddbc551f295c992038a3

en_US-ljspeech-medium:
  use: piper
  about: an American woman's voice
  licence: MIT
  holds: [en_US-ljspeech-medium.onnx, en_US-ljspeech-medium.onnx.json]
  files:
    - address: https://huggingface.co/rhasspy/piper-voices/resolve/787e2bde51f316fdd6727dbe37b765f37c766413/en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx
      size: 63531379
      sha256: 6f52a751e2349abe7a76735eb09dc1875298c77ea2342ffd2fef79ff81b87f22
    - address: https://huggingface.co/rhasspy/piper-voices/resolve/787e2bde51f316fdd6727dbe37b765f37c766413/en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx.json
      size: 4972
      sha256: 141d612cc0a95ed7efc1ca936b845c2364967f2e9217c5dbfcf69fc4d6c65860

en_US-john-medium:
  use: piper
  about: an American man's voice
  licence: MIT
  holds: [en_US-john-medium.onnx, en_US-john-medium.onnx.json]
  files:
    - address: https://huggingface.co/rhasspy/piper-voices/resolve/787e2bde51f316fdd6727dbe37b765f37c766413/en/en_US/john/medium/en_US-john-medium.onnx
      size: 63531379
      sha256: 789c6c875726e627ddee93d51d8727859abe9c091c3d141591f4b83c2072e988
    - address: https://huggingface.co/rhasspy/piper-voices/resolve/787e2bde51f316fdd6727dbe37b765f37c766413/en/en_US/john/medium/en_US-john-medium.onnx.json
      size: 4965
      sha256: af60f177b6b550f3d7a302720c0fb89e7f94a82b5dca464775ef63b1c69ba09a

en_GB-cori-high:
  use: piper
  about: a British woman's voice, slow to prepare
  licence: MIT
  holds: [en_GB-cori-high.onnx, en_GB-cori-high.onnx.json]
  files:
    - address: https://huggingface.co/rhasspy/piper-voices/resolve/787e2bde51f316fdd6727dbe37b765f37c766413/en/en_GB/cori/high/en_GB-cori-high.onnx
      size: 114219352
      sha256: 470b4dd634c98f8a4850d7626ffc3dfc90774628eeef6605a6dd8f88f30a5903
    - address: https://huggingface.co/rhasspy/piper-voices/resolve/787e2bde51f316fdd6727dbe37b765f37c766413/en/en_GB/cori/high/en_GB-cori-high.onnx.json
      size: 4963
      sha256: 9e7fb5b5671612c22f3c81cbe46c1ae87b031a4632bcb509e499dad6f1e2adec
