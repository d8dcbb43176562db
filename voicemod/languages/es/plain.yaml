# The plain wordings, which the speech engines follow word by word. A command's first is the one that the table is shown.
wake: moderador
commands:
  nominate:
    label: Acusar
    wordings: ["(|yo) (acuso|nomino) (a|al) {1}", "{0} (acusa|nomina) (a|al) {1}"]
  second:
    label: Apoyar
    wordings: ["(yo|) lo (apoyo|secundo)", "{0} (lo|) (apoya|secunda)", "{0} apoya el juicio a {1}", "apoyo", "secundo"]
    replies: ["(yo|) lo (apoyo|secundo)", "apoyo", "secundo", "yo", "{0} (|lo apoya)"]
    sequels: ["y {0} (lo apoya|secunda)"]
  try:
    label: Acusar y apoyar
    wordings: ["{0} y {1} acusan (a|al) {2}"]
  call_vote:
    label: Votar ya
    wordings: ["vamos a votar", "a votar", "votemos", "es hora de votar"]
  hands:
    label: Contar manos
    wordings: ["{0} (votos|manos|culpables|votan culpable)"]
    replies: ["(|no) (|son) {0}", "(|no) {0} votos"]
  vote:
    label: Nombrar a quienes votan culpable
    wordings: ["{0} (votan|vota) culpable"]
  ballot: {label: Votar}
  power: {label: Usar carta, wordings: ["usar una carta"]}
  claim:
    label: Declarar carta
    wordings: ["{0} dice ser (|el|la) {1}", "declaro ser (|el|la) {1}"]
  dusk: {label: Fin del día, wordings: ["termina el día", "vamos a dormir", "que caiga la noche"]}
  undo: {label: Deshacer, wordings: ["deshaz eso", "deshacer", "vuelve atrás"]}
  menu: {label: Más}
  help: {label: Ayuda, wordings: ["ayuda", "qué puedo decir"]}
  repeat: {label: Repetir, wordings: ["repite (eso|)"]}
  pause: {label: Pausa, wordings: ["pausa (|la partida)"]}
  resume: {label: Continuar, wordings: ["continúa", "seguimos"]}
  more_time: {label: Más tiempo, wordings: ["(danos||necesitamos) más tiempo"]}
  alive: {label: Quién sigue con vida, wordings: ["quién sigue (con vida|vivo)", "quiénes quedan"]}
  time: {label: Tiempo restante, wordings: ["cuánto tiempo queda"]}
  out: {label: Quién está fuera, wordings: ["quién está fuera", "quién ha muerto"]}
  last_night: {label: Qué pasó anoche, wordings: ["qué pasó anoche"]}
  accused: {label: A quién se acusa, wordings: ["a quién se (juzga|acusa)"]}
  majority: {label: Votos necesarios, wordings: ["cuántos votos hacen falta"]}
  deck: {label: Cartas en juego, wordings: ["qué cartas hay en juego"]}
  wolves: {label: Lobos descubiertos, wordings: ["cuántos lobos quedan"]}
  explain: {label: Explicar una carta, wordings: ["qué hace (el|la) {0}", "explica (el|la) {0}"]}
  record: {label: El registro y las reglas, wordings: ["abre el registro"]}
  room: {label: Mi voz y la sala, wordings: ["abre el menú de la sala"]}
  look: {label: Volver a ver mi carta, wordings: ["{0} quiere ver su carta"]}
  leave: {label: Alguien se va, wordings: ["{0} (se tiene que ir|se va)"]}
  quit: {label: Terminar la partida, wordings: ["termina la partida"]}
  skip_look: {label: Saltar a esta persona, wordings: ["salta a esta persona"]}
  redeal: {label: Repartir de nuevo, wordings: ["reparte de nuevo"]}
  again: {label: Otra partida, wordings: ["otra (partida|vez)"]}
  recap: {label: Contar la historia, wordings: ["cuenta la historia", "resumen"]}
  goodbye: {label: Terminar, wordings: ["adiós", "ya terminamos"]}
  skip: {label: Saltar, wordings: ["salta (eso|)", "sáltalo"]}
  end_rehearsal: {label: Saltar el ensayo, wordings: ["salta (el ensayo|eso|)", "sáltalo"]}
  deal: {label: Repartir, wordings: ["reparte (|las cartas)", "empieza la partida", "a jugar", "ya estamos todos"]}
  players: {label: Cuántos juegan, wordings: ["(somos|) {0} jugadores"]}
  style: {label: Cartas sugeridas, wordings: ["otras cartas", "cambia las cartas"]}
  table: {label: Leer la mesa, wordings: ["quiénes juegan", "lee la mesa"]}
  address: {label: Decir la dirección y la clave, wordings: ["(cuál es|di) la dirección"]}
  change: {label: Cambiar la mesa}
  length: {label: Minutos por partida, wordings: ["tenemos {0} minutos"]}
  quick: {label: Noche rápida, wordings: ["noche rápida"]}
  hands_free: {label: Manos libres, wordings: ["manos libres"]}

powers: ["{0} es (el|la) <card>", "soy (el|la) <card>"]

hints:
  command: >-
    Jugadores: {names}. Cartas: {cards}. Moderador, ¿quién acusa, nomina o apoya?
    Moderador, un juicio tiene votos de culpable y manos. Moderador, ¿quién dice ser eso?
  yesno: Sí. No. No. Sí. ¿Sí o no?

# What else the table calls a card, the usual name first. A guest may give it their own gender.
cards:
  actress: {called: ["Actriz", "actor"]}
  advocate: {called: ["Abogado", "abogada"]}
  ai: {called: ["Inteligencia Artificial", "IA", "robot"]}
  assistant_seer: {called: ["Aprendiz de Vidente", "(aprendiz|aprendiza|ayudante)", "(aprendiza|ayudante) de vidente"]}
  auditor: {called: ["Auditor", "auditora"]}
  baker: {called: ["Panadero", "panadera"]}
  copycat: {called: ["Imitador", "imitadora", "copión"]}
  cryptographer: {called: ["Criptógrafo", "criptógrafa"]}
  cub: {called: ["Lobezno", "lobezna", "lobito", "cachorro"]}
  cult_leader: {called: ["Líder de la Secta", "líder (|de secta|del culto)"]}
  deadliest: {called: ["Lobo Letal", "(|hombre) lobo más letal", "hombre lobo más letal del mundo", "loba letal"]}
  doctor: {called: ["Médico", "médica", "doctora"]}
  governor: {called: ["Gobernador", "gobernadora"]}
  hunter: {called: ["Cazador", "cazadora"]}
  influencer: {called: ["Influencer", "influenciador", "influenciadora", "influyente"]}
  lone_wolf: {called: ["Loba Solitaria", "lobo solitario"]}
  mayor: {called: ["Alcalde", "alcaldesa"]}
  preacher: {called: ["Predicador", "predicadora"]}
  preachers_wife: {called: ["Esposa del Predicador", "mujer del predicador"]}
  ring_bearer: {called: ["Paje de los Anillos", "paje", "cupido"]}
  russian_spy: {called: ["Espía Ruso", "espía rusa"]}
  seer: {called: ["Vidente", "adivina", "adivino", "evidente"]}
  tanner: {called: ["Curtidor", "curtidora"]}
  villager: {called: ["Aldeano", "aldeana"]}
  werewolf: {called: ["lobo", "loba", "mujer lobo"]}
  witch: {called: ["Bruja", "brujo"]}

answers:
  yes: ["sí", "claro", "correcto", "así es", "eso es"]
  no: ["no", "claro que no", "sí no", "no es (así|eso|correcto)", "incorrecto", "para nada"]
  go: ["listo", "lista", "adelante", "siguiente"]
  nobody: ["nadie", "a nadie", "paso"]
  cancel: ["cancelar", "olvídalo"]
  greeting: [oye, bueno]
  seat: [asiento, número, jugador]
  and: [y, e]
  numbers: [cero, uno, dos, tres, cuatro, cinco, seis, siete, ocho, nueve, diez, once, doce, trece, catorce, quince,
    dieciséis, diecisiete, dieciocho, diecinueve, veinte, veintiuno, veintidós, veintitrés, veinticuatro, veinticinco,
    veintiséis, veintisiete, veintiocho, veintinueve, treinta]
  none: [ninguno, ninguna, nadie]
  alphabet: [alfa, bravo, charlie, delta, eco, foxtrot, golf, hotel, india, julieta, kilo, lima, madrid, noviembre,
    oscar, papá, queso, romeo, sierra, tango, uniforme, víctor, whisky, xilófono, yanqui, zulú]
