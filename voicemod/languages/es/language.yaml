# Spanish, for guests from Spain and from Latin America alike. It is model-written, and unchecked by a native speaker.
# One guest is "tú", and several are "ustedes". A guest's gender is unknown, so no line about one may need it.
name: Español
english: Spanish
locale: es

# Grammar
comma: ","
genders:
  masculine: {articles: [el, un, al, del]}
  feminine: {articles: [la, una, a la, de la], endings: [a, triz, ción, dad, mujer, madre]}
contractions: {a el: al, de el: del}
before:
  y: {e: [i, í, hi, hí], y: [ia, ie, io, hia, hie, hio]}
  o: {u: [o, ó, ho, hó]}

# Voices and hearing
alphabets: [Latin, ¿, ¡]
sounds: {v: b, ll: i, y: i, z: s, ce: se, cé: se, ci: si, cí: si, qu: k, ch: ch, h: "", j: h, ge: he, gi: hi, gue: ge, gui: gi, ñ: ni}
ampersand: y
models: [whisper-tiny, minilm]
