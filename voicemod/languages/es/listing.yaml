# The words with which set-up, the sheet and `voicemod roles` list cards and house rules.

groups:
  printed: El juego de mesa
  extra: Cartas adicionales
  own: Tus propias cartas

rules:
  reveal:
    question: ¿Qué se revela de quien queda fuera?
    labels: {role: Su carta, team: Su bando, none: Nada}
    told: {team: de quien queda fuera se revela el bando, none: de quien queda fuera no se revela nada}
  first_night_kill:
    question: ¿Matan los lobos la primera noche?
    labels: {true: Sí, false: "No: solo se conocen"}
    told: {false: sin víctima la primera noche}
  parity:
    question: ¿Cuándo ganan los lobos?
    labels: {false: Cuando no queda nadie más, true: En cuanto son la mitad de los que viven}
    told: {true: los lobos ganan en cuanto son la mitad}
  start:
    question: ¿Cómo empieza la partida?
    labels: {night: De noche, day: De día}
    told: {day: hay un día antes de la primera noche}
  failed_trials:
    question: ¿Cuántos juicios sin condena acaban el día?
    labels: {1: "1", 2: "2", 3: "3", 4: "4", 5: "5", 6: "6", 7: "7", 8: "8", 9: "9"}
    told: {1: un juicio sin condena acaba el día, other: "{n} juicios sin condena acaban el día"}

styles:
  first-game: {name: Primera partida, about: pocas cartas y fáciles de explicar}
  classic: {name: Clásico, about: "la aldea contra los lobos, con poderes en los dos bandos"}
  wedding-chaos: {name: Caos de boda, about: "los novios, objetivos secretos y sorpresas"}

on: sí
off: "no"
unnamed: sin nombre
usual_device: El de siempre
odds:
  even: Entre robots, la aldea y los lobos ganan más o menos por igual.
  village: Entre robots, la aldea gana más veces que los lobos.
  wolves: Entre robots, los lobos ganan más veces que la aldea.
  open: Entre robots puede ganar cualquiera, y a menudo no gana ninguno de los dos bandos.

length:
  fits: Cuatro de cada cinco partidas deberían terminar en {n} minutos o menos.
  short: Es muy poco para esta mesa. Queda lo más breve posible, que son {n} minutos.
  day: {one: "Eso deja un minuto de charla por día", other: "Eso deja {n} minutos de charla por día"}
  trial: y {n} segundos por juicio.
  quick: Las noches son rápidas, con los teléfonos.

options:
  language: {label: Idioma del moderador}
  approve: {label: Aprobar a quienes llegan, about: para una red con desconocidos}
  teach: {label: Ensayar primero, about: "dos minutos en que todos prueban una elección de noche, y un juicio"}
  hands_free: {label: Manos libres, about: "cartas de papel y susurros para quien no tenga teléfono; quien esté al lado puede oír un susurro"}
  phones: {label: Teléfonos, about: "cada cual ve en el suyo la carta, las elecciones de la noche y los subtítulos"}
  paper: {label: Cartas de papel, about: repartes a mano el juego de mesa}
  pace:
    label: Tiempo para elegir de noche
    choices: {brisk: "Ágil: 7 segundos", normal: "Normal: 10 segundos", slow: "Lento: 15 segundos"}
  minutes:
    label: Duración de una partida
    about: las cartas, el ritmo, los tiempos y las reglas se ajustan a ella
    choices: {0: Sin límite, 5: 5 minutos, 10: 10 minutos, 15: 15 minutos, 20: 20 minutos, 25: 25 minutos, 30: 30 minutos,
      35: 35 minutos, 40: 40 minutos, 45: 45 minutos, 50: 50 minutos, 55: 55 minutos, 60: 60 minutos}
  day_minutes:
    label: Duración del día
    choices: {1: 1 minuto, 2: 2 minutos, 3: 3 minutos, 4: 4 minutos, 5: 5 minutos, 8: 8 minutos, 12: 12 minutos}
  script:
    label: La historia
    choices: {classic: "Clásica: una aldea en el bosque", wedding: "Boda: lobos en el banquete"}
  couple: {label: Los novios, about: "tal como se dice, por ejemplo Nuria y Pablo; o déjalo vacío"}
  place: {label: El lugar, about: "por ejemplo, el Molino Viejo; o déjalo vacío"}
  large_text: {label: Letra grande, about: "menos cosas en la pantalla, y más grandes"}
  plain: {label: Solo texto, about: "para un lector de pantalla; requiere cartas de papel, teléfonos o auriculares"}
  eyes_open: {label: Noche con los ojos abiertos, about: para personas sordas; todos necesitan teléfono}
  quick_night: {label: Noche rápida, about: "todos necesitan teléfono; tocan a la vez, con los ojos abiertos"}
  switch: {label: Un solo pulsador, about: "se leen las opciones, y Espacio elige una"}
  more_time:
    label: Más tiempo para todo
    choices: {1: "No", 1.5: La mitad más, 2: El doble}
  push_to_talk: {label: Pulsar para hablar, about: "para una sala ruidosa; pulsa Espacio, y habla"}
  night_voice: {label: Voz de noche, about: "los de al lado pueden oír un susurro, y enterarse de un secreto"}
  volume:
    label: Volumen
    choices: {0.5: Bajo, 1: Normal, 1.5: Alto}
  speed:
    label: Velocidad de la voz
    choices: {0.85: Lenta, 1: Normal, 1.25: Rápida}
  speaker: {label: Altavoz}
  microphone: {label: Micrófono}
