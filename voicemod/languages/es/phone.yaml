# Every word of the phone's page, the TV's and the host's.
game: Lobos en la Boda
needs_script: Esta página necesita JavaScript.
seconds: "{n} s"
sentence: "{text}."

error.host: Abre esta página con la dirección que muestra el moderador.
error.method: Esta página es solo de lectura.
error.origin: Solo puede conectarse la página del moderador.
error.missing: Esa página no existe.
error.recap: Todavía no hay historia que leer. Aparece al acabar una partida, y dura hasta que se reparte la siguiente.
error.back: Volver a la mesa

# The table
captions: Lo que dice el moderador
trouble: Buscando al moderador… ¿Estás en la misma red wifi, y sin datos móviles?
trouble.blocked: >-
  Esta página no llega al moderador. Apaga los datos móviles y cualquier VPN. En un iPhone, desactiva el relay privado y
  «Limitar rastreo de dirección IP» en esta wifi, o abre la página en Chrome.
trouble.over: El moderador ha terminado. Gracias por jugar.
paused: La partida está en pausa.
table: La mesa
table.deck: "En el mazo: {cards}"
table.out: fuera
who: "{name}, asiento {n}"

tv.title: "Lobos en la Boda: la mesa"
tv.scan.join: Escanea para jugar
tv.scan.recap: Escanea para leer la historia
tv.code: Código QR de la dirección de abajo
tv.empty: Aún no hay nadie. Escanea el código, y escribe tu nombre.
tv.too_old: Este navegador es demasiado antiguo para mostrar la mesa. Usa un portátil, una tableta o un reproductor con Chrome 68, Safari 14 o posterior.
tv.points: {one: "{n} punto", other: "{n} puntos"}
tv.claim: "Un teléfono pide el asiento de {name}. ¿No es {name}? Pausen la partida."

scores: Los puntos de hoy
scores.after: {one: "tras {n} partida", other: "tras {n} partidas"}
scores.gained: "+{n}"
scores.how: Ganar da 3 puntos. Cuando estás fuera, cada lobo que aciertas da 1, y los pronósticos de veredictos hasta 2.
recap: Leer toda la historia

# Taking a seat
join.name: ¿Cómo te llamas?
join.name.why: El moderador lo dirá en voz alta, así que escribe cómo te llaman los demás.
join.go: Entrar
join.rename: "Corregir mi nombre"
join.back: "Volver como {name}"
join.initial: "Añade una inicial, para que la mesa los distinga."
namesake: "¿Eres {name}, que ya estuvo aquí, u otra persona?"
namesake.same: "Sí, {name}"
namesake.other: "Otra persona llamada {name}"
host.namesake: "{name} ya jugó esta noche, y se fue. ¿Quién es?"
refusal.was_here: "{text} ya jugó esta noche, y se fue."
refusal.ask_the_host: "Pide a quien organiza que cambie tu nombre."
refusal.ended: "La velada ha terminado."
unseated.left: "Has dejado la mesa. Tus puntos se guardan."
unseated.moved: "Tu asiento pasó a otro teléfono mientras este no respondía. Si no fuiste tú, avisa a quien organiza."
unseated.refused: "Quien organiza no te ha dado asiento. Pregúntale por qué."
unseated.freed: "Quien organiza ha pasado tu asiento de este teléfono al teclado común."
unseated.cleared: "Quien organiza ha vaciado la mesa. Únete de nuevo."
unseated.stopped: "Alguien de la mesa detuvo tu petición de ese asiento."
unseated.night: "Cayó la noche antes de darte el asiento. Pídelo otra vez al amanecer."
hint.farewell: "Fin de la velada. ¡Gracias por jugar!"
scores.away: "se fue"
host.invite.show: "Organizar desde un teléfono"
join.new_phone: Si eres tú, con otro teléfono, cierra la página anterior y prueba de nuevo en medio minuto.
join.listed: ¿O ya estás en la lista?
join.host: Yo organizo
join.waiting: "{name}, ya se pidió un asiento para ti a quien organiza."
join.next: "{name}, entras en la próxima partida. Mientras, puedes mirar."
join.under_way: Hay una partida en marcha. Si acabas de llegar, entras en la próxima.
join.night: Es de noche. Si ves quién despierta, no lo digas.
join.leave: Dejar la fiesta
join.leave.sure: ¿Dejas la fiesta, y tu asiento?
join.leave.yes: Dejar la fiesta
join.leave.no: Me quedo
refusal.name_taken: "{text} ya está aquí. Si es otra persona, añade una inicial."
refusal.name_long: Ese nombre es muy largo. Puede tener 80 letras.
refusal.name_odd: Eso no sirve como nombre. Escribe uno que tenga letras, y que no sea un número de asiento.
refusal.full: La mesa está llena. Caben 30 personas.
refusal.queue: Hay demasiada gente esperando. Prueba de nuevo en un momento.
refusal.too_many: Han llegado demasiados nombres desde este teléfono. Pide a quien organiza que te añada.
refusal.in_a_game: Eso tiene que esperar a que acabe esta partida.
refusal.stale: La mesa acaba de cambiar. Mira, y prueba de nuevo.
join.free: "asiento {n}, libre"
join.lost: "asiento {n}, sin conexión"
join.sure: "Eres {name}, ¿verdad?"
join.sure.why: "Este teléfono verá la carta secreta de {name}."
join.sure.yes: Soy yo
join.sure.no: No soy yo
refusal.taken: Ese asiento está en otro teléfono. Déjalo allí; o, si ese teléfono se perdió, prueba de nuevo en medio minuto.
refusal.night: Los asientos se dan de día. Usa el teclado común hasta el amanecer.
refusal.paused: "Primero hay que continuar la partida: la mesa tiene que oír que pides un asiento."
refusal.busy: Otra persona está pidiendo asiento. Prueba de nuevo en un momento.
refusal.stopped: Alguien detuvo la petición de ese asiento. Se puede repetir en medio minuto.
claim.mine: "Se avisa a la mesa de que pides el asiento de {name}. Espera un momento."
claim.other: "Un teléfono pide el asiento de {name}."
claim.withdraw: Mejor no
claim.object: "No es {name}: impedirlo"

# Getting the phone ready
setup: Ajustes
setup.heading: Prepara tu teléfono
setup.sounds: Quítale el sonido al teléfono,
setup.sounds.why: y deja la vibración.
setup.buzz: Prueba la vibración.
setup.buzz.why: De noche, ten el teléfono en la mano, y no sobre la mesa.
setup.buzz.wake: Despertar
setup.buzz.sleep: Dormir
setup.buzz.early: dos rápidas, y una
setup.buzz.late: una, y dos rápidas
setup.buzz.nothing: ¿No sentiste nada? Si no oyes las llamadas, pide una noche con los ojos abiertos.
setup.no_buzz: Este teléfono no puede vibrar.
setup.no_buzz.why: Si no oyes las llamadas, pide una noche con los ojos abiertos.
setup.access: Letra grande, voz, vibración, un solo pulsador
setup.done: Listo
setup.easier: Más fácil
setup.large: Letra grande
setup.latch: Ver mi carta con un toque, sin mantener el dedo
setup.speak: Leerme mis secretos (¡solo con auriculares!)
setup.speak.test: Así sonarán tus secretos. Solo tú debes oírlo.
setup.hush: Que mi lector de pantalla no lea los subtítulos
setup.reader: "Un lector de pantalla dice tus secretos en voz alta: usa auriculares."
setup.scan: Un solo pulsador
setup.scan.how: >-
  Un aro recorre los botones, por grupos si son muchos. Cualquier tecla, o un toque en cualquier parte, elige el que
  está marcado.
setup.scan.off: "No"
setup.scan.quick: Rápido
setup.scan.steady: Medio
setup.scan.slow: Lento
setup.language: Idioma de esta página
setup.release: Dejar este asiento
setup.release.sure: ¿Dejas de jugar en este teléfono? Se avisa a la mesa, y sigues con el teclado común.
setup.release.yes: Dejarlo
setup.release.no: Conservarlo
scan.group: "De {first} a {last}"

touch.buzz: Toca este texto una vez, para que el teléfono pueda vibrar.
touch.awake: Toca este texto una vez, para que la pantalla no se apague.
touch.speak: Toca este texto una vez, para que el teléfono pueda hablar.
touch.spoken: Tu teléfono ya puede hablar.

# The card
card.hold: Mantén para ver tu carta
card.tap: Toca para ver tu carta
card.news: y lo que solo tú sabes
card.close: Toca donde sea para ocultarla
card.brief: "{card}, {side}."

# At night
night.wake: Abre los ojos.
night.asleep: Nada para ti por ahora.
night.out: Estás fuera. No abras los ojos hasta la mañana.
night.seat: "Asiento {n}"
night.page: "({n}/{pages})"

# What to do next, by day
strip: Para ti
hint.lobby: Ya tienes asiento. Se reparte cuando estén todos.
hint.lobby.evening: ¡Ya estás dentro! Se reparte cuando estén todos.
hint.paper: Mira tu carta de papel, y tócala abajo. Que nadie lo vea.
hint.paper.done: Tu carta está anotada. Espera a los demás.
hint.won: ¡Ganaste!
hint.story: Después de la historia viene otra partida.
hint.deal: Tu carta está abajo. Que nadie más la vea.
hint.day: A debatir. Para que haya juicio, alguien acusa y otra persona lo apoya.
hint.second: Hay una acusación. Si también quieres un juicio, toca Apoyar.
hint.shot: Queda un último disparo.
hint.over: Se acabó esta partida.
hint.listen: Atiende al moderador.
hint.asked: El moderador te pregunta algo.
hint.seconding: Eso no lo decide una sola persona. Pide a alguien que toque Sí en su teléfono.
hint.out: Estás fuera.
out.may: Puedes mirar, pero no hablar ni votar, salvo que tu carta lo diga. De noche, cierra los ojos. Si gana tu bando, tú también.
out.guess: "Cada día puedes apostar de nuevo quiénes son los lobos. Que nadie lo vea. Al final cuenta tu mejor apuesta: un punto por acierto, menos uno por fallo."
out.forecast: "¿Cómo acabará este juicio? Toca tu pronóstico arriba, antes de la votación. Al final, cada acierto suma un punto y cada fallo resta uno."
out.guessed: Tu apuesta de hoy está hecha. Mantén tu carta para verla.
card.guess: "Tu apuesta: {names}."
ask.change: Cambiar

# Questions and commands
ballot: Tu voto
ballot.guilty: Culpable
ballot.spare: Inocente
ballot.closed: Ahora no se puede votar, ni cambiar el voto.
forecast: Tu pronóstico
forecast.guilty: Condena
forecast.spare: Se salva
ask.for: "{command}: {question}"
ask.another: ¿Y quién más? Con un solo nombre no basta.
ask.done: Listo
ask.pass: Paso
ask.back: Atrás
go.waiting: Esperando a los demás
go.ready: Ya estamos todos
go.sure: ¿Seguimos, para toda la mesa?
go.no: Todavía no
go.yes: Seguir
box.label: Escribe o dicta al moderador. Las preguntas se responden solo aquí.
box.example: ¿Qué hace mi carta?
box.send: Enviar
box.yes: Sí
box.hide: Ocultar la respuesta
more: Más
more.powers: Usa una carta, si la tienes
more.questions: Pregunta al moderador
more.game: La partida
command.recap: Oírla otra vez
command.leave: Me tengo que ir
tap.changed: Los botones acaban de cambiar. Mira, y toca de nuevo.
tap.late: Ese toque llegó tarde, y no hizo nada.

# The host's page
host.title: "Lobos en la Boda: organización"
host.heading: Organiza la velada
host.code: ¿Cuál es la clave?
host.code.where: "Tiene seis cifras. Toca abajo, y el moderador la dice o la muestra en el portátil."
host.code.say: Decir la clave en voz alta
host.code.go: Abrir la página de organización
host.code.guest: Solo vengo a jugar
refusal.code_wrong: Esa no es la clave. Prueba de nuevo.
refusal.code_barred: Demasiadas claves equivocadas. Espera cinco minutos.
refusal.code_said: La clave se acaba de decir. Prueba de nuevo en medio minuto.
refusal.code_needed: Vuelve a abrir esta página, y escribe la clave.
refusal.list_doubt: "¿A quién se refiere «{text}»?"
refusal.list_declined: "No vienen, y quedan fuera: {text}"
refusal.list_odd: "No se puede leer esa lista: {text}"
refusal.not_ready: La mesa no está lista para repartir.
refusal.busy_sound: Espera a que acabe la prueba de sonido.
refusal.machine: "{text}"
refusal.music_size: Ese archivo es muy grande. Puede tener 60 MB.
refusal.music_lost: El archivo no llegó. Prueba de nuevo.
refusal.music_odd: Ese archivo no se puede reproducir. Usa uno MP3, Ogg, FLAC o WAV.
host.steps: Preparativos
host.step.guests: Gente
host.step.cards: Cartas
host.step.rules: Reglas
host.step.sound: Sonido
host.step.next: "Siguiente: {step}"
host.cancel: Cancelar

host.invite: Cada cual escanea esto, y escribe su nombre
host.invite.none: Los teléfonos no llegan a este equipo. Conéctalo a su misma red wifi, o a la que comparta un teléfono.
host.invite.tv: "En un televisor, abre {address}"
host.invite.code: "Para organizar desde un teléfono, toca allí «Yo organizo» y escribe la clave {code}."
host.invite.help: "¿Un teléfono no abre la página?"
host.invite.cures: >-
  Debe estar en esta wifi, sin datos móviles ni VPN. En un iPhone, desactiva el relay privado, o usa Chrome. La wifi que
  comparte un teléfono admite solo de 5 a 10. Si no entra ninguno, deja pasar a Python por el cortafuegos de este equipo.
host.invite.you: Tú también juegas, así que escanéalo con tu teléfono.
host.play: Jugar en este teléfono
host.play.back: Volver a mi carta
host.add: Añade a quienes no tienen teléfono
host.add.how: Un nombre, o pega una lista
host.add.meant: Nombres, separados por comas. Déjalo vacío si no es nadie.
host.add.go: Añadir
host.waiting: Piden asiento
host.admit: "Sentar a {name}"
host.refuse: "Rechazar a {name}"
host.admit.short: Sentar
host.refuse.short: Rechazar
host.seats: {one: "{n} persona", other: "{n} personas"}
host.seats.none: Aún no hay nadie. Irán apareciendo al entrar.
host.seats.how: Arrastra los asientos hasta el orden en que se sienta la gente.
host.drag: "Mover a {name}, con las flechas arriba y abajo"
host.phone: con teléfono
host.phone.away: teléfono bloqueado
host.phone.none: sin teléfono
host.misheard: puede confundirse
host.edit: "Cambiar a {name}"
host.edit.short: Cambiar
host.edit.name: Nombre
host.edit.seat: Asiento
host.edit.say: Cómo suena, si el moderador lo dice mal
host.edit.alias: Un apodo que la mesa puede usar
host.edit.misheard: Este nombre suena como otro, o como una orden. Ponle un apodo, o digan el número de asiento.
host.edit.save: Guardar
host.edit.free: Pasar al teclado común
host.edit.remove: Quitar de la mesa

host.styles: Elige un mazo
host.styles.follow: Crece y mengua con la mesa.
host.deck: "El mazo para {n}"
host.deck.own: A tu gusto
host.deck.spare: "Cartas de reserva: {cards}"
host.copies: "{n} × {name}"
host.odds.wait: Unos robots están probando este mazo…
host.odds: "En {games} partidas entre robots. La tuya puede durar unos {minutes} minutos. La gente miente mejor, así que es solo una orientación."
host.odds.village: Gana la aldea
host.odds.wolves: Ganan los lobos
host.odds.nobody: No queda nadie
host.odds.couple: Ganan los novios
host.odds.other: "Gana: {name}"
host.percent: "{n} %"
host.build: O arma el tuyo
host.own.how: "Escribe tus propias cartas en {path}, como explica el manual. Luego recarga esta página."
host.wolf: lobo
host.more: "Más: {name}"
host.fewer: "Menos: {name}"
host.fills: llena los demás asientos
problem.untold: "La carta {card} recibe un secreto de noche. Si le toca a alguien sin teléfono, no se le podrá decir."
problem.quick_night: "En una noche rápida, la carta {card0} no tiene nada que espiar. Quita esa carta, o desactiva la noche rápida."
# What is wrong or odd about a table. Set-up in the terminal and a game file's messages use these too.
problem.players: "Hay {n0} personas, y el juego admite de {n1} a {n2}."
problem.deck_size: "El mazo tiene {n0} cartas para {n1} personas. Hace falta una para cada una."
problem.no_wolf: "El mazo no tiene ningún lobo. Pon uno."
problem.only_wolves: "El mazo solo tiene lobos. Quita alguno."
problem.twice: "La carta {card0} está dos veces, y solo puede estar una, contando la reserva. Para tener otra, escribe una carta propia igual a ella."
problem.too_many: "La carta {card0} está {n0} veces, y puede estar {n1} como mucho."
problem.too_few: "Un mazo con la carta {card0} necesita al menos {n1}, y este tiene {n0}."
problem.parity: "La mitad del mazo son lobos, así que con tu regla de la casa ya han ganado. Quita alguno."
problem.not_spare: "La carta {card0} no puede ir en la reserva. Pásala al mazo, o quítala."
problem.needs: "La carta {card0} necesita la carta {card1}. Pon una, o quita la otra."
problem.no_spare: "La carta {card0} necesita cartas de reserva para robar. En un archivo de partida, añade una línea como spare: [villager, werewolf]."
problem.size: "El juego de mesa no tiene mazo para {n0} personas, así que este es nuestro."
problem.wolves: "Lobos: este mazo tiene {n0}, y lo normal para {n2} personas es {n1}."
problem.clash: "La carta {card0} combina mal con estas: {others}."
problem.early: "Con la carta {card0} y una víctima la primera noche, la partida puede acabar antes de que nadie hable."
problem.one_side: "Las cartas de reserva son todas de un bando, así que se sabrá el bando de quien robe."

host.rules: Reglas de la casa
host.group.game: La partida
host.group.access: Más fácil para todos
host.group.sound: La voz y el micrófono
host.check: Prueba de sonido
host.check.how: Guarden silencio unos segundos, y escuchen una frase.
host.check.go: Probar el sonido
host.check.busy: Escuchando…
host.check.good: "Bien:"
host.check.bad: "Revísalo:"
host.check.anyway: Aun así se puede jugar. Todo lo que se dice sale escrito, y todo lo que se puede decir tiene un botón.
host.models: Mejor oído y mejor voz
host.models.how: Se puede jugar sin descargar nada, pero con esto va mejor. Hace falta internet una sola vez.
host.models.none: No hay nada más que descargar.
host.model.whisper: "Oído para una sala ruidosa ({n} MB)"
host.model.meaning: "Entender preguntas dichas de cualquier modo ({n} MB)"
host.model.vosk: "Un segundo oído ({n} MB)"
host.model.piper: "Una voz natural ({n} MB)"
host.models.go: "Descargar {n} MB"
host.models.busy: Descargando
host.music: Música de noche
host.music.how: Tapa los ruidos mientras los ojos están cerrados, así que conviene que sea uniforme.
host.music.none: "Ahora: lluvia y grillos."
host.music.own: "Ahora: {name}"
host.music.go: Elegir un archivo de música
host.music.busy: "Enviando el archivo… {n} %"
host.music.drop: Volver a la lluvia y los grillos

host.need: {one: "Falta {n} persona", other: "Faltan {n} personas"}
host.asking: {one: "{n} persona pide asiento. Mira en Gente.", other: "{n} personas piden asiento. Mira en Gente."}
host.ready: "Todo listo: {n} personas. Mazo: {deck}."
host.deal: Repartir las cartas
host.deal.sure: "¿Repartir para {n} personas?"
host.deal.all: Cada cual recibe su carta en el teléfono.
host.deal.paper: Ten a mano las cartas de papel. Cada cual anotará la que le toque.
host.deal.no_screen: "{names}: sin teléfono, y este moderador no tiene pantalla. Así que todos juegan con cartas de papel."
host.deal.screen: "{names}: sin teléfono. Se juega con el teclado de este equipo, así que trae al frente la ventana del moderador."
host.deal.away: "{names}: teléfono bloqueado. Hay que abrir la página."
host.deal.hearing: Sin la descarga de Sonido, apenas se entenderán las órdenes habladas. Los botones siempre funcionan.
host.deal.not_you: No has entrado a jugar en este teléfono.
host.deal.waiting: "{names}: aún sin asiento, así que fuera de esta partida."
host.deal.go: Repartir
host.dealing: Repartiendo…
host.clear: Vaciar la mesa
host.clear.sure: "¿Vaciar la mesa y empezar una velada nueva, sin puntos?"
host.end: Terminar la velada
host.end.sure: ¿Terminar la velada? El moderador se apaga, y se cierran los puntos.

host.playing: Tú juegas como los demás. Esta página no muestra ningún secreto.
host.playing.keys: Quienes no tienen teléfono usan la ventana del moderador, o su teclado numérico.
host.pause: Pausa
host.resume: Continuar
host.give_up: Terminar esta partida
host.give_up.sure: ¿Terminar esta partida sin que gane nadie? No se puede deshacer.
host.again: Preparar otra partida
