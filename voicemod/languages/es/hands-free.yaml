# What is said at a hands-free table in place of each line of the script that speaks of keys.
lines:
  guess: "Luego susurra qué crees que responderé: sí, o no."
  lobby: "Cuando estén todos, digan moderador, y luego: listo."
  evening.keys: "Para sentarte, di moderador, y luego: soy, y tu nombre. Vayan por orden, alrededor de la mesa. Si entiendo mal un nombre, pídanme que lo deshaga. Cuando estén todos, pídanme que reparta."
  evening.ask.players: "¿Cuántos juegan? Digan un número del {n} al {m}."
  evening.ask.style: "¿Qué cartas?"
  evening.ask.length: "¿Cuántos minutos puede durar una partida? Digan un múltiplo de cinco, o cero si no hay límite."
  evening.ask.quick: "¿Una noche rápida, en la que todos tocan su teléfono a la vez?"
  evening.bad_deck: "Esas cartas no sirven para esta mesa. Pídanme otras cartas."
  evening.old_game: "Para abandonar esta partida, pídanme una pausa, y luego que la termine."
  rehearsal: "Primero, un ensayo corto en el que nada cuenta. Pueden pedirme que lo salte."
  rehearsal.night.keys: "Cuando te nombre, susurra: {a}. O su asiento, el {n}."
  rehearsal.wrong: "Otra vez. Susurra: {a}."
  deal.screen: "{a}, toma la pantalla. Para ver tu carta, di moderador, y luego: siguiente."
  deal.hide: "Dilo otra vez para ocultarla."
  deal.earbud: "{a}, para oír tu carta, di moderador, y luego: siguiente."
  deal.heard: "Dilo otra vez cuando la hayas oído."
  deal.waiting: "Estoy esperando a {a}. Pueden pedirme que salte a esta persona."
  deal.ready: "Para la primera noche, digan moderador, y luego: listo."
  deal.ready.by_day: "Para el día inicial, digan moderador, y luego: listo."
  paper.deal: "Barajen esas cartas, repartan una por persona, y mírenla en secreto. Después digan moderador, y luego: listo."
  paper.call: "Si eres {card}, susurra tu propio nombre, o tu número de asiento."
  paper.several: "De uno en uno."
  paper.again: "No salen las cuentas. Abran los ojos, y revisen sus cartas. Después digan moderador, y luego: listo."
  paper.draw: "{a}, roba la primera carta de la reserva, y susúrrame cuál es."
  night.keys: "Cuando te llame, inclínate hacia mí y susurra un nombre. Un segundo nombre sustituye al primero."
  night.cry: "Para llorar, el Bebé dice moderador, y luego: el Bebé llora."
  night.how.player: "Susurra un nombre, o un número de asiento."
  night.how.pair: "Susurra dos nombres."
  night.how.yesno: "Susurra sí o no."
  night.no_phones: "Hasta que vuelva el teléfono, toca susurrar: {names}."
  night.guess_again: "Tu elección sigue en pie. Susúrrala otra vez, con tu apuesta: sí o no."
  spy.close: "Lobos, si ven a alguien espiando, susurren moderador, y a quién vieron, antes que la víctima. Si se equivocan, su ataque falla."
  ask.keys: "No logro entenderlo. Acérquense, y esperen a que haya silencio."
  ask.keys.number: "No logro entenderlo. Acérquense, y digan solo el número."
  ask.keys.yesno: "No logro entenderlo. Acérquense, digan moderador, y luego sí o no."
  confirm.keys: "¿Es así? Digan sí o no."
  power.keys: "{a}, para hacerlo, di moderador, y luego: sí."
  power.keys.voice: "{a}, para hacerlo, di moderador, y luego: sí."
  refused.yes_or_no: "Digan sí o no."
  refused.no_such_key: "Eso no hace nada ahora."
  paused: "Pausa. Para seguir, digan moderador, y luego: continúa."
  paused.night: "Pausa. Si tienes los ojos abiertos, ciérralos. Para seguir, digan moderador, y luego: continúa."
  phone.freed: "{a} ya no juega por teléfono."
  phone.seen.deal: "Si era el teléfono equivocado, digan moderador, y luego: reparte de nuevo."
  lost.microphone: "No tengo micrófono. Vuelvan a conectarlo, por favor."
  lost.hearing: "Ahora mismo no puedo oír. Denme un momento."
  over.menu: "Para volver a jugar, digan moderador, y luego: otra partida. Para terminar, díganme adiós."

joins: ["soy {names}", "yo soy {names}", "me llamo {names}", "mi nombre es {names}", "somos {names}", "añade a {names}",
  "agrega a {names}", "apunta a {names}", "juega {names}", "juegan {names}", "{names} juega", "{names} juegan", "llegó {names}",
  "ha llegado {names}", "aquí está {names}", "hola soy {names}", "hola me llamo {names}", "y yo soy {names}"]
leaves: ["{names} se va", "{names} se van", "se va {names}", "{names} se fue", "{names} se ha ido", "{names} se tiene que ir",
  "{names} no juega", "quita a {names}"]

# The hearing leans towards these in a lobby, or it would spell a name as it sounds. Any other can be said too.
common_names: >-
  Adrián Alba Alberto Alejandra Alejandro Alicia Álvaro Ana Andrea Andrés Ángel Antonio Beatriz Camila Carla Carlos
  Carmen Carolina Clara Claudia Cristina Daniel Daniela David Diego Eduardo Elena Emilio Enrique Eva Felipe Fernanda
  Fernando Francisco Gabriel Gabriela Gonzalo Guadalupe Guillermo Héctor Hugo Ignacio Inés Irene Isabel Iván Jaime
  Javier Jesús Jorge José Juan Julia Julio Laura Lucía Luis Manuel Marcos María Mariana Mario Marta Martín Martina
  Mateo Miguel Natalia Nicolás Óscar Pablo Paco Paola Patricia Paula Pedro Pilar Rafael Raquel Raúl Ricardo Roberto
  Rocío Rodrigo Rosa Santiago Sara Sebastián Sergio Silvia Sofía Teresa Tomás Valentina Valeria Víctor Ximena
hint: "Jugadores: {names}. Moderador, ¿cómo me llamo? Moderador, añade a alguien. Moderador, ¿quién se va?"
