# The words that a card gets for whatever its entry leaves unsaid. A host's card may have either gender, and one holder
# or several, so these have no article before a name, and no verb that agrees with <holders>.

call:
  open: "<holders>, ojos abiertos."
  close: "<holders>, ojos cerrados."

night:
  guard:
    label: Proteger
    ask: "Elige a quién proteger esta noche."
    recap: "{a} protege a {b}."
  guard.victim:
    label: Salvar a la víctima
    ask: "¿Salvas a la víctima de la manada, si la hay?"
    victim: "La manada ataca a {a}."
    no_victim: "La manada no ataca a nadie."
    recap: "{a} salva a {b}."
  inspect:
    label: Investigar
    ask: "Elige a alguien, y mira si es lobo."
    guess: "Luego Enter, y tu apuesta: uno si es lobo, cero si no."
    yes: "{a} es lobo."
    no: "{a} no es lobo."
    recap: "{a} investiga a {b}."
  inspect.card:
    label: Investigar
    ask: "Elige a alguien, y mira si tiene la carta de <found>."
    guess: "Luego Enter, y tu apuesta: uno si es <found>, cero si no."
    yes: "{a} tiene la carta de <found>."
    no: "{a} no tiene la carta de <found>."
    recap: "{a} investiga a {b}."
  kill:
    label: Dejar fuera a alguien
    ask: "¿A quién dejas fuera esta noche, si es que quieres?"
    recap: "{a} ataca a {b}."
  convert:
    label: Convertir
    ask: "¿A quién pasas al bando de los lobos, si es que quieres?"
    tap: "Si has convertido a alguien, tócale el hombro. Quien lo sienta despierta con los lobos desde ahora."
    converted: "Te han convertido. Conservas tu carta, pero despiertas y ganas con los lobos."
    recap: "{a} convierte a {b}."
  bind:
    label: Unir a dos personas
    ask: "Elige a dos personas distintas para unirlas."
    tap: "<holders>, un toque en el hombro a esas dos personas."
    meet: "Si te acaban de tocar, abre los ojos y busca a tu pareja."
    close: "<holders>, y pareja si la hay, cierren los ojos."
    bound: "Tu pareja es {a}. Si queda fuera, tú también, y al revés."
    grief: "{a} no sabe vivir sin su pareja, y también queda fuera. Muere como en una telenovela."
    recap: "{a} une a {b} con {c}."
  meet.own:
    ask: "Búsquense, y no olviden esas caras."
    met: "<plural>: {names}."
  meet:
    ask: "Lobos, sin abrir los ojos, levanten un pulgar para que se vea."
    ask.all_phones: "Tu teléfono muestra quiénes son los lobos."
    close: "Bajen el pulgar. <holders>, ojos cerrados."
    close.all_phones: "<holders>, ojos cerrados."
    met: "La manada: {names}."
  meet.card:
    ask: "<found>, sin abrir los ojos, levanta un pulgar para que se vea."
    ask.all_phones: "Tu teléfono muestra quién tiene la carta de <found>."
    close: "Abajo el pulgar. <holders>, ojos cerrados."
    close.all_phones: "<holders>, ojos cerrados."
    met: "<found>: {names}."
    nobody: "Nadie con vida tiene la carta de <found>."

limits:
  others: "Que no seas tú."
  non_wolves: "Que no sea lobo."
  not_next_night: "No repitas tu elección de anoche."
  never: "Nunca dos veces la misma persona."
  once: "Una vez por partida."
  uses: "<count> veces por partida."
  agree: "Tienen que ponerse de acuerdo."
  yesno: "El uno es sí."

day:
  show:
    request: "{a} quiere mostrar la carta de <name>."
    used: "{a} tiene la carta de <name>."
  show.votes:
    request: "{a} quiere mostrar la carta de <name>."
    used: "{a} tiene la carta de <name>. Esa mano vale ahora por <count>."
  kill:
    request: "{a} quiere jugar la carta de <name>, y dejar fuera a {b}."
    used: "¡{a} tiene la carta de <name>, y se lanza sobre {b}!"
    struck: "{a} cae, y queda fuera."

powers:
  show:
    label: Mostrar la carta de <name>
    wordings: ["{0} es <name>"]
  kill:
    label: Dejar fuera a alguien como <name>
    wordings: ["{0} es <name> y (elige|dispara|mata) a {1}"]

votes:
  weighs: "{a} muestra la carta de <name>. Esa mano vale por <count>."

survives:
  joins_wolves:
    turned: "Ahora eres del bando de los lobos. Despierta con la manada."
  out_next_dawn:
    wounded: "Has sobrevivido, pero quedarás fuera al próximo amanecer."

wins_alone:
  first_out:
    ending: "Cayó antes que nadie, tal como estaba previsto. La carta de <name> acaba la partida."
  convicted:
    ending: "Justo lo que quería quien tenía la carta de <name>. Aquí se acaba la partida."
  last_living:
    ending: "Solo queda en pie quien tiene la carta de <name>."

ally:
  allied: "Solo quedan los lobos y sus cómplices. ¡Gana la manada!"
