# The words of set-up in a terminal.
welcome: Te doy la bienvenida a Lobos en la Boda. Con Ctrl-C sales cuando quieras.
goodbye: Adiós.
language.offer: 'Para jugar en español, escribe: {name}'
language.which: ¿En qué idioma habla el moderador?

# Questions
note: 'Aviso: '
confirm.yes: '[S/n]'
confirm.no: '[s/N]'
typed.yes: s, sí, si
typed.no: n, no, ahora no
confirm.how: Escribe s para sí, o n para no.
choose: 'Escribe un número, o pulsa Enter para el 1:'
choose.range: Las opciones van del 1 al {n}.
more: 'Más, o Enter si ya están todos:'

# The table
step.teach: Empezar, con un ensayo de dos minutos
step.deal: Empezar, y repartir directamente
step.players: Cambiar quién juega
step.cards: Cambiar las cartas
step.length: Decir cuántos minutos tienen
length.ask: 'Minutos para una partida, como 25, o Intro si no hay límite:'
step.rules: Cambiar las reglas de la casa
step.options: Teléfonos, cartas de papel, ritmo, lector de pantalla y otras ayudas
step.sound: Voz, altavoz y micrófono
step.names: Probar cada nombre con la voz
step.browser: Organizar esta mesa desde un navegador
step.stop: Dejar de jugar
step.anew: "Empezar una velada nueva, sin puntos"
step.language: 'Idioma: {names}'
reach: '{n} personas no alcanzan un solo teclado con los ojos cerrados. Conecta un teclado numérico inalámbrico, o activa abajo los teléfonos.'
try.no: No, saltarlo
try.yes: Sí, son unos segundos por nombre
try: ¿Probar cada nombre con la voz? Así se ve cuáles se dirían o se oirían mal.
ready: ¿Empezamos?
again: ¿Otra partida?
again.deal: Repartir de nuevo
unsaved: esto valdrá solo por hoy. {cause}
back: Volver
without: Jugar hoy con la voz y el guion de siempre, y sin auriculares
what_now: ¿Qué hacemos?
lead.players: 'Juegan:   '
lead.scores: "Puntos:   "
score: "{name} {n}"
score.away: "{name} (se fue) {n}"
table.unread: "no se puede usar la última mesa. {cause}"
table.kept: "Se guarda como {path}"
table.unsaved: "la mesa no se recordará. {cause}"
lead.cards: 'Cartas:   '
lead.length: 'Duración: '
lead.with: 'Con:      '
lead.print: 'Imprime:  '
spare: ' De reserva: {cards}.'
sheet: las órdenes, las teclas y las cartas están en {path}
misheard: 'estos nombres pueden confundirse: {names}. Ponles un apodo, o digan el número de asiento.'

# The cards
deck.keep: 'Como antes: {cards}'
deck.pick: Elegir yo las cartas, también las adicionales y las mías
deck.which: ¿Qué cartas, para {n} personas?
deck.wolf: '{name} (lobo)'
deck.wolf_word: lob
deck.bots: Unos robots están probando mazos...
deck.fresh: Cada partida de la velada tendrá otras cartas de este estilo.
lead.wolves: 'Lobos:   '
lead.village: 'Aldea:   '
deck.own: Tus propias cartas van en {path}
deck.how: Di qué cartas quieres. El mazo se completa con hombres lobo y aldeanos.
deck.ask: 'Cartas, separadas por comas:'
deck.unknown: '{name} no es una carta. {cure}'

# Options and rules
option.pace: Ritmo de la noche
option.script: Guion
option.on: SÍ
option.off: 'no'
done: Listo
pick.line: Elige una línea para cambiarla.
pick.rule: Elige una regla para cambiarla.

# Downloads
gain.whisper: Whisper, para entender las órdenes habladas
gain.vosk: Vosk, un segundo oído
gain.meaning: un modelo pequeño, para entender más preguntas de la mesa
gain.piper: una voz natural
download.why: 'Se puede jugar sin descargar nada, pero va mejor con:'
download.ask: ¿Descargar {size} ahora?
download.later: 'Para más tarde: voicemod models get {names}'
download.stopped: Se detuvo la descarga. Lo que llegó se guarda para la próxima vez.
download.failed: '{cause} La partida sigue sin eso.'
download.done: Ya se instaló {name}.
download.piper: Se puede añadir una voz natural. {cure}

# Sound
check: 'Prueba de sonido: guarden silencio un momento, y escuchen.'
check.line: [Prueba de sonido., "¿Me oyen todos?"]
check.longer:
  - Ahora estoy escuchando mi propia voz.
  - Si logro distinguirla de la suya, podrán interrumpirme de día, cuando ya hayan oído bastante.
check.mute: 'Aun así se puede jugar: todo lo que se dice sale escrito.'
check.spoken: El moderador ha hablado. Si no oíste nada, sube el volumen.
check.deaf: Sin micrófono, todo se hace con las teclas.
sound.check: Probar el sonido
sound.voice: 'Voz: {value}'
sound.speed: 'Velocidad: {value}'
ask.speed: 'Velocidad (1 es lo normal):'
sound.volume: 'Volumen: {value}'
ask.volume: 'Volumen (1 es lo normal):'
sound.speaker: 'Altavoz: {value}'
ask.speaker: ¿Qué altavoz?
sound.microphone: 'Micrófono: {value}'
ask.microphone: ¿Qué micrófono?
sound.usual: el de siempre
sound.extras: Descargar una voz natural, o mejor oído
voice.system: La voz de este equipo
voice.size: ' (una descarga de {size})'
voice.natural: 'Natural: {about}{size}'
voice.which: ¿Qué voz?
device.usual: El habitual del sistema

# Who plays
list.how: Pon uno por línea, o sepáralos con comas. Al acabar, pulsa Enter en una línea vacía.
browser: Pulsa Enter para organizar desde un navegador, donde cada cual escanea un código y escribe su nombre.
browser.or: O prepara la mesa aquí.
who: ¿Quiénes juegan? Escribe o pega los nombres en el orden en que se sientan, o arrastra aquí una lista.
who.anew: ¿Quiénes juegan? {how}
who.joins: ¿Quién se suma? Ocupa los últimos asientos. {how}
change.join: Alguien se suma
change.rename: "Corregir un nombre"
rename: "El nuevo nombre de {name}:"
namesake: "{name} ya jugó esta noche, y se fue. ¿Quién es?"
namesake.same: "La misma persona, {name}, con sus puntos"
namesake.other: "Otra persona que se llama {name}"
change.leave: Alguien se va
change.move: Alguien cambia de asiento
change.alias: 'Poner un apodo: otro nombre por el que llamar a alguien'
change.respell: Escribir un nombre como suena, para la voz del moderador
change.anew: Una lista nueva
change: 'Juegan: {names}'
seating.sure: ¿Jugar con estas {n} personas?
guest.alias: o {name}
guest.said: se dice {name}
so_far: 'Por ahora: {names}'
too_few: Hacen falta al menos {m} personas, así que añade {n} o más.
too_many: Caben {m} personas como mucho, así que hay que quitar {n} o más.
who.leaves: '¿Quién se va? Nombres o asientos, separados por comas:'
who.moves: '¿Quién se mueve? Un nombre o un asiento:'
who.where: ¿A qué asiento?
who.which: '¿Quién? Un nombre o un asiento:'

# Names
names: 'Nombres:'
alias: '¿De qué otra forma puede llamar la mesa a {name}? Solo Enter si de ninguna:'
respell: 'Escribe {name} como suena, como «Yénifer». Solo Enter para dejarlo como se escribe:'
nobody_here: '{name} no es nadie de aquí, ni un asiento del 1 al {n}.'
doubt.several: '{n} personas: {names}'
doubt.nobody: 'Nadie: quitarlo'
doubt.type: Escribir el nombre, o los nombres
doubt: 'Línea {n}: {finding} ¿De quién se trata?'
doubt.ask: 'Nombres, separados por comas:'
other_name: 'Escribe otro nombre para el asiento {n}, o pulsa Enter para quitarlo:'
name_taken: '{name} ya es el asiento {n}. Distínguelos, como en {example}.'

# Trying the names by voice
or: o
try.say: 'Asiento {n}: di {names}.'
try.heard: 'He oído: {names}.'
try.no_name: ningún nombre
try.listening: Escuchando...
try.deaf: el oído no ha arrancado. En la partida, todo se hace con las teclas.
try.how: El moderador dice cada nombre, y esa persona lo repite. Pulsa Enter para corregir un nombre, o para parar.
try.again: Probar otra vez
try.next: 'Seguir: «asiento {n}» sirve en lugar del nombre'
try.alias: Ponerle un apodo
try.respell: Escribir el nombre como suena
try.stop: Dejar de probar nombres
try.what: ¿Qué hacemos con {name}?

# Unfinished games
old.new: Preparar una partida nueva
old.never: Preparar una, y no volver a preguntar
old.stopped: '{names}; se interrumpió el {day} de {month} a las {time}'
old.undealt: '{names}; se interrumpió antes del reparto, el {day} de {month} a las {time}'
old.others: ' y {n} más'
old.more: ' `voicemod resume` muestra {n} más.'
old.reminder: 'Hay una partida sin terminar: `{command}` ({game}).{others}'
old.which: ¿Qué partida seguimos?
old.none: Ninguna
old.go_on: Seguir con {game}
old: {1: Quedó una partida sin terminar., other: "Quedaron {n} partidas sin terminar."}
second.running: Ya hay otro voicemod jugando en este equipo ({name}). Busca su ventana.
second.ask: ¿Jugar otra partida a la vez?
