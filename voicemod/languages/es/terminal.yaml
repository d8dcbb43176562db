# The words of the shared screen, and of the commands that print a game.
paused: EN PAUSA
alive: "{n} de {m} con vida"
out: FUERA
phone: con teléfono
deck: "Cartas: {cards}"
microphone: micro
heard: "Oí: «{text}»"
astray: No existe esa opción. El menos la borra.
join.scan: Escanea el código con un teléfono, o abre
join.open: En un teléfono, abre
pane.night: Solo para ojos abiertos
pane.look: Solo para una persona
pane.pattern: El dibujo iguala el brillo
address.phones: "Teléfonos: {address}"
address.display: "Pantalla de la mesa: {address}"
address.tv: "Para un televisor: {address}"
address.help: "¿No abre la página? Misma wifi, y sin datos móviles, VPN ni relay privado."
address.host: "Página de organización: {address}, clave {code}"
address.host.bare: "Página de organización: {address} (la tecla 5 da la clave para un teléfono)"
address.moved: "El puerto ha cambiado: cada teléfono debe escanear el código otra vez y pedir su asiento."
hearing.with: "Escucho con {names}."
hearing.better: "Para que oiga bien hace falta Whisper: ejecuta `voicemod models get {model}`."
hearing.none: Ningún motor puede oír el español, así que se juega con las teclas.
names.alike: "Estos nombres suenan como otro, o como una orden: {names}. Usen su número de asiento."

say.answer: Di la respuesta, o márcala
say.command: "Di «{wake}, {text}»"
blank.name: NOMBRE
blank.number: NÚMERO
blank.letter: LETRA
blank.card: CARTA

key.enter: Enter
key.space: Espacio
key.space_or: "Espacio o {key}"
key.any: Cualquier tecla
does.skip: Saltar frase
does.pick: Elegir lo que se lee
does.talk: Hablar
does.go: Seguir
does.seat: Asiento
does.letter: Letra o su número
does.number: Número
does.next: Tras cada uno
does.next_or_finish: Tras cada uno, y otra vez al acabar
does.send: Enviar
does.yes: Sí
does.no: "No"
does.clear: Borrar, o pasar
does.nobody: Nadie
does.none: Ninguno
does.back: Atrás

demo.over: "Para jugar con amigos, ejecuta: voicemod"
saved.game: "La partida está guardada. Para seguir: voicemod resume"
saved.evening: "La velada está guardada. Para seguir: voicemod party"
saved.evening.resume: "La velada está guardada. Sigue con: voicemod resume"
recap.saved: "Toda la historia está en esta página: {path}"
replay.to: "(para {names})"
replay.refused: "La jugada {n}, {move}, no se aceptó. {why}"
recap.written: "Todas las noches y las votaciones están en esta página: {path}"
sheet.written: "Abre esto en un navegador, e imprímelo: {path}"
roles.wolf: "{name} ({id}), lobo"
roles.village: "{name} ({id}), no es lobo"
roles.powerless: "No tiene ningún poder: la descripción por sí sola no se lo da."
